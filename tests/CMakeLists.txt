find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_library(DetourCrowd_LIBRARY DetourCrowd REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(support STATIC ${supportSources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC commands Qt6::Test rapidcheck TBB::tbb)

add_library(driver STATIC views/Driver.cpp views/Driver.h)
set_target_properties(driver PROPERTIES AUTOMOC ON)
target_compile_options(driver PRIVATE -O0)
target_link_libraries(driver PUBLIC support window windowplugin)
target_precompile_headers(driver PRIVATE <QtQuick> <QtWidgets> <QTest> <algorithm> <future> <ranges> <set> <variant>)

# Each file that ends in Test.cpp is a program. Those under views/ get a display.
file(GLOB_RECURSE testSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
foreach(source ${testSources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_compile_options(${name} PRIVATE -O0) # The time goes in the libraries under test.
    target_link_libraries(${name} PRIVATE support)
    if(source MATCHES "^views/")
        target_link_libraries(${name} PRIVATE driver)
        target_precompile_headers(${name} REUSE_FROM driver)
        add_test(NAME ${name} COMMAND ${XVFB_RUN} -a -s "-noreset -screen 0 1600x1000x24" $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON ENVIRONMENT "QT_QPA_PLATFORM=xcb;LC_ALL=C.UTF-8")
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
endforeach()

# Debian's own Python is the one that sees Debian's modules.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME ExportsTest COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/exports/test_exports.py)
set_tests_properties(ExportsTest PROPERTIES ENVIRONMENT "HEARSAY=$<TARGET_FILE:hearsay>;LC_ALL=C.UTF-8")

file(GLOB benchmarkSources CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
add_executable(bench EXCLUDE_FROM_ALL ${benchmarkSources})
target_link_libraries(bench PRIVATE support window windowplugin ${DetourCrowd_LIBRARY})
target_compile_definitions(bench PRIVATE PROGRAM="$<TARGET_FILE:hearsay>" PYTHON="${PYTHON}")
add_dependencies(bench hearsay)

add_executable(contact-sheet EXCLUDE_FROM_ALL tools/ContactSheet.cpp)
target_link_libraries(contact-sheet PRIVATE views)
