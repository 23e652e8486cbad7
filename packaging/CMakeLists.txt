# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The whole installed interface. A program that includes only these keeps working in later releases.
set(public_headers
  cli/run.hpp
  fuzz/target.hpp
  harness/describe.hpp
  harness/problem.hpp
  harness/random.hpp
  harness/verify.hpp
  judge/chooser.hpp
  judge/description.hpp
  judge/input_error.hpp
  judge/scanner.hpp
  judge/verdict.hpp
  problems/problems.hpp
  properties/library/rapidcheck.hpp
  properties/library/suite.hpp)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/crosscheck/${folder})
endforeach()

set(libraries judge reference engine exported harness problems cli fuzz)
if(TARGET crosscheck_properties)
  list(APPEND libraries properties)
else()
  install(CODE [[message(WARNING "Installing without the property library: GoogleTest and RapidCheck were not found.")]])
endif()
list(TRANSFORM libraries PREPEND crosscheck_)
add_custom_target(crosscheck_installables)
add_dependencies(crosscheck_installables crosscheck ${libraries})

# A build of the tool alone, as scripts/run makes it, can be installed too.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND [[${CMAKE_COMMAND}]] --build [[${CMAKE_BINARY_DIR}]] --target crosscheck_installables)")

install(TARGETS crosscheck ${libraries} EXPORT crosscheck
  ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/crosscheck
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/crosscheck)
write_basic_package_version_file(crosscheckConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT crosscheck NAMESPACE crosscheck:: FILE crosscheckTargets.cmake DESTINATION ${package_folder})
install(FILES
  crosscheckConfig.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/crosscheckConfigVersion.cmake
  AddProblem.cmake ProblemObjects.cmake ../fuzz/FuzzTargets.cmake ../harness/fuzzing/run_campaign.py
  DESTINATION ${package_folder})
install(DIRECTORY mains ../harness/fuzzing/campaign DESTINATION ${package_folder} PATTERN __pycache__ EXCLUDE)
install(FILES ../CHANGELOG.md ../LICENSE ../README.md ../README.ko.md TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN build EXCLUDE)

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manual)
endif()

# For projects that pull this one in with FetchContent.
include(ProblemObjects.cmake)
include(../fuzz/FuzzTargets.cmake)
include(AddProblem.cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The crosscheck authors")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
  set(CPACK_PACKAGE_FILE_NAME crosscheck-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
  string(CONCAT CPACK_PACKAGE_DESCRIPTION
    "Two independent implementations of each problem check each other. The package holds the\n"
    "command-line tool, and the libraries that give the same harness to other problems.")
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libpugixml1v5, libseccomp2")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, valgrind, clang-19 | clang, libclang-rt-19-dev | libclang-rt-dev")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libfmt-dev, libgtest-dev, librapidcheck-dev")
  include(CPack)
endif()
