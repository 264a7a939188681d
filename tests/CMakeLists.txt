find_package(GTest REQUIRED CONFIG)
include(GoogleTest)

add_library(test_support STATIC support.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC labgrade_cli GTest::gmock GTest::gtest_main
                                          nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                                                BUILD_FOLDER="${PROJECT_BINARY_DIR}")
# Optimising the tests would take longer than it saves.
target_compile_options(test_support PUBLIC -O0)

# unit/ starts no process. system/ builds and runs real programs.
foreach(suite IN ITEMS unit system)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  add_executable(${suite}_tests ${sources})
  target_link_libraries(${suite}_tests PRIVATE test_support)
  gtest_discover_tests(${suite}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endforeach()
add_dependencies(system_tests check_manual grade_manual labspec_manual)

# Debian's own Python is the one that has its selenium.
add_test(NAME ReportInChromium COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/report_test.py
         $<TARGET_FILE:grade> ${PROJECT_SOURCE_DIR}/sample_submissions/guess-1024)

# Root runs the guards' tests again as an ordinary user, if such a user can reach the build.
add_test(NAME GuardsAsOrdinaryUser COMMAND sh -c [[
  user="setpriv --reuid 4321 --regid 4321 --clear-groups"
  $user sh -c 'test -x "$0"' "$0" || exit 77
  $user "$0" --gtest_filter='Levels/*']] $<TARGET_FILE:system_tests>)
set_tests_properties(GuardsAsOrdinaryUser PROPERTIES SKIP_RETURN_CODE 77)

foreach(suite IN ITEMS Mixtures Pairs)
  string(TOLOWER ${suite} folder)
  file(GLOB tables CONFIGURE_DEPENDS ${folder}/*.toml)
  foreach(table IN LISTS tables)
    cmake_path(GET table STEM name)
    add_test(NAME ${suite}.${name} COMMAND /usr/bin/python3 -B
             ${CMAKE_CURRENT_SOURCE_DIR}/${folder}_test.py $<TARGET_FILE:grade> ${table})
  endforeach()
endforeach()
