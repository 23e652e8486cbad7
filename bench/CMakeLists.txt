find_package(benchmark REQUIRED)

add_custom_target(benchmarks DEPENDS crosscheck)

# add_bench_program(NAME SOURCE [library...])
function(add_bench_program name source)
  add_executable(${name} ${source})
  crosscheck_compile_settings(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(benchmarks ${name})
endfunction()

add_bench_program(solvers_bench solvers.cpp crosscheck::problems benchmark::benchmark)
add_bench_program(print_workload print_workload.cpp crosscheck::problems)
add_bench_program(typical typical_main.cpp)
add_bench_program(warm_starts hunt/warm_starts.cpp crosscheck::harness)
add_bench_program(formats_bench formats.cpp crosscheck::harness)
add_bench_program(shrinking_challenge shrinking/challenges.cpp crosscheck::harness)
add_bench_program(shrinking_costs shrinking/costs.cpp crosscheck::harness)
