find_package(benchmark REQUIRED)

function(add_bench_program name)
  add_executable(${name} ${ARGN})
  crosscheck_compile_settings(${name})
endfunction()

add_library(bench_workloads STATIC workloads.cpp)
crosscheck_compile_settings(bench_workloads)
target_link_libraries(bench_workloads PUBLIC crosscheck::problems)

add_bench_program(solvers_bench solvers.cpp)
target_link_libraries(solvers_bench PRIVATE bench_workloads benchmark::benchmark)
add_bench_program(print_workload print_workload.cpp)
target_link_libraries(print_workload PRIVATE bench_workloads)
add_bench_program(typical typical_main.cpp)
add_bench_program(warm_starts hunt/warm_starts.cpp)
target_link_libraries(warm_starts PRIVATE crosscheck::harness)

add_bench_program(formats_bench formats.cpp)
target_link_libraries(formats_bench PRIVATE crosscheck::harness)
add_bench_program(shrinking_challenge shrinking/challenges.cpp)
target_link_libraries(shrinking_challenge PRIVATE crosscheck::harness)
add_bench_program(shrinking_costs shrinking/costs.cpp)
target_link_libraries(shrinking_costs PRIVATE crosscheck::harness)

add_custom_target(benchmarks
  DEPENDS solvers_bench print_workload typical warm_starts crosscheck
          formats_bench shrinking_challenge shrinking_costs)
