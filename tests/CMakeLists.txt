find_package(Qt6 REQUIRED COMPONENTS Test)
find_library(DetourCrowd_LIBRARY DetourCrowd REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

add_compile_options(-O0) # The time goes in the libraries under test.

file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(support STATIC ${supportSources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC commands library state Qt6::Test TBB::tbb)
target_precompile_headers(support PRIVATE <QTest> ${standardHeaders})
compile_by_folder(support ${supportSources})
# It replaces `new`, in only the programs that ask.
set_source_files_properties(support/Allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(fuzzTargets STATIC fuzz/LegalRules.cpp fuzz/LegalRules.h fuzz/Targets.cpp fuzz/Targets.h fuzz/Zips.cpp fuzz/Zips.h)
target_include_directories(fuzzTargets PUBLIC .)
target_compile_options(fuzzTargets PRIVATE $<$<CONFIG:Fuzzed>:-O1>) # Else the linker takes its slow copies of templates.
target_compile_definitions(fuzzTargets PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzzTargets PUBLIC builtin formats_catalogue formats_stories formats_studies library
    PRIVATE ${minizip_LIBRARY})
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/Main.cpp) # It links only with the preset of that name.
target_link_libraries(fuzz PRIVATE fuzzTargets -fsanitize=fuzzer)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(driver STATIC views/Driver.cpp views/Driver.h)
set_target_properties(driver PROPERTIES AUTOMOC ON)
target_link_libraries(driver PUBLIC support window windowplugin)
target_precompile_headers(driver PRIVATE <QtQuick> <QtWidgets> <QTest> <future> ${standardHeaders})

# The tests that are built without the window.
add_custom_target(windowless)
function(mark_windowless name)
    add_dependencies(windowless ${name})
    set_tests_properties(${name} PROPERTIES LABELS windowless)
endfunction()

# Without a bus Qt forks to start one, and under AddressSanitizer the child may wait for good on a lock.
set(onDisplay QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled:)

# Each file that ends in Test.cpp is a program. Those under views/ get a display.
file(GLOB_RECURSE testSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
foreach(source ${testSources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE support)
    if(source MATCHES "^views/")
        target_link_libraries(${name} PRIVATE driver)
        target_precompile_headers(${name} REUSE_FROM driver)
        add_test(NAME ${name} COMMAND ${XVFB_RUN} -a -s "-noreset -screen 0 1600x1000x24" $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON ENVIRONMENT "${onDisplay}")
    else()
        add_test(NAME ${name} COMMAND ${name})
        if(NOT name STREQUAL ConcurrencyTest) # It uses the views, and so has other flags.
            target_precompile_headers(${name} REUSE_FROM support)
            mark_windowless(${name})
        endif()
    endif()
endforeach()

# It links no Qt, so that it also shows what needs none.
add_executable(PinnedRuns pinned/PinnedRuns.cpp)
target_link_libraries(PinnedRuns PRIVATE builtin formats_logs formats_scenarios state)
add_test(NAME PinnedRuns COMMAND PinnedRuns)
mark_windowless(PinnedRuns)

target_link_libraries(FindingsTest PRIVATE fuzzTargets)
target_link_libraries(OtherCastsTest PRIVATE fuzzTargets)
target_link_libraries(WorkbooksTest PRIVATE fuzzTargets)
target_link_libraries(ConcurrencyTest PRIVATE views)
target_link_libraries(DirectorTest PRIVATE webpdemux)

set(invokeMethod _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
set(startInPool _ZN11QThreadPool5startESt8functionIFvvEEi)
add_library(handovers OBJECT EXCLUDE_FROM_ALL threads/QtHandovers.cpp)
target_compile_definitions(handovers PRIVATE INVOKE_METHOD="${invokeMethod}" START_IN_POOL="${startInPool}")
target_compile_options(handovers PRIVATE -fno-sanitize=thread)
target_link_libraries(handovers PUBLIC Qt6::Core INTERFACE -Wl,--wrap=${invokeMethod},--wrap=${startInPool})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_link_libraries(ConcurrencyTest PRIVATE handovers)
endif()

add_executable(soak EXCLUDE_FROM_ALL soak/Soak.cpp)
set_target_properties(soak PROPERTIES AUTOMOC ON)
target_link_libraries(soak PRIVATE allocator driver)

set(PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has networkx, jsonschema, selenium and markdown-it")
foreach(subject Exports Manual Mystery Package)
    string(TOLOWER ${subject} folder)
    add_test(NAME ${subject}Test COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/test_${folder}.py)
    set_tests_properties(${subject}Test PROPERTIES
        ENVIRONMENT "HEARSAY=$<TARGET_FILE:hearsay>;BUILD=${PROJECT_BINARY_DIR};LC_ALL=C.UTF-8")
endforeach()

add_test(NAME CSharpTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/csharp/run $<TARGET_FILE:libhearsay> ${CMAKE_CURRENT_BINARY_DIR}/csharp)
add_test(NAME PythonTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/python/run $<TARGET_FILE:libhearsay> ${CMAKE_CURRENT_BINARY_DIR}/python)
# Another program cannot load a library that has been built with a sanitizer.
set_tests_properties(CSharpTest PackageTest PythonTest PROPERTIES DISABLED $<CONFIG:Checked>)

# `./dev platforms` builds it for each platform. This lets it be linted.
add_executable(probe EXCLUDE_FROM_ALL platforms/Probe.cpp)
target_include_directories(probe PRIVATE . ${PROJECT_SOURCE_DIR}/model)
target_link_libraries(probe PRIVATE libhearsay)

file(GLOB benchmarkSources CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
add_executable(bench EXCLUDE_FROM_ALL ${benchmarkSources})
target_link_libraries(bench PRIVATE support window windowplugin ${DetourCrowd_LIBRARY})
target_compile_definitions(bench PRIVATE PROGRAM="$<TARGET_FILE:hearsay>" PYTHON="${PYTHON}")
target_compile_options(bench PRIVATE -O2)
compile_by_folder(bench ${benchmarkSources})
add_dependencies(bench hearsay)

add_executable(contact-sheet EXCLUDE_FROM_ALL tools/ContactSheet.cpp)
target_link_libraries(contact-sheet PRIVATE views)
add_executable(story-film EXCLUDE_FROM_ALL tools/StoryFilm.cpp)
target_link_libraries(story-film PRIVATE support views)
