find_package(Qt6 REQUIRED COMPONENTS Test)
find_library(DetourCrowd_LIBRARY DetourCrowd REQUIRED)
find_program(XVFB_RUN xvfb-run REQUIRED)

add_compile_options(-O0) # The time goes in the libraries under test.

file(GLOB supportSources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(support STATIC ${supportSources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC commands library pictures Qt6::Test TBB::tbb)

compile_by_folder(support ${supportSources})
# MatchingTest's time goes in this.
set_source_files_properties(support/FullScan.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O1)
# It replaces `new`, in only the programs that ask.
set_source_files_properties(support/Allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(fuzzTargets STATIC fuzz/LegalPlay.cpp fuzz/LegalPlay.h fuzz/LegalRules.cpp fuzz/LegalRules.h fuzz/Targets.cpp
    fuzz/Targets.h fuzz/Zips.cpp fuzz/Zips.h)
set_target_properties(fuzzTargets PROPERTIES UNITY_BUILD ON)
target_include_directories(fuzzTargets PUBLIC .)
target_compile_options(fuzzTargets PRIVATE $<$<CONFIG:Fuzzed>:-O1>) # Else the linker takes its slow copies of templates.
target_compile_definitions(fuzzTargets PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzzTargets PUBLIC board builtin formats_catalogue formats_stories formats_studies library
    PRIVATE ${minizip_LIBRARY})
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/Main.cpp) # It links only with the preset of that name.
target_link_libraries(fuzz PRIVATE fuzzTargets -fsanitize=fuzzer)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(driver STATIC views/Driver.cpp views/Driver.h)
set_target_properties(driver PROPERTIES AUTOMOC ON)
target_link_libraries(driver PUBLIC support window windowplugin)

# Of each inline function the linker keeps the first copy. These go first, or the model would call the tests' slow ones.
set(hotLayers crowd navigation simulation core scenario space society story_wording story_forms story_syntax story_matching
    story_telling life run)
list(TRANSFORM hotLayers REPLACE .+ "$<TARGET_FILE:\\0>")

# Each file that ends in Test.cpp is a test. They are few programs, of few units, as compiling and linking each alone
# would take far longer than running it.
function(add_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 the "" "" "SOURCES;LAUNCHER;PROPERTIES")
    add_executable(${program} ${the_SOURCES} Main.cpp)
    set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 22)
    target_link_libraries(${program} PRIVATE support)
    target_link_options(${program} PRIVATE LINKER:--whole-archive ${hotLayers} LINKER:--no-whole-archive)
    foreach(source ${the_SOURCES})
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${the_LAUNCHER} $<TARGET_FILE:${program}> ${name})
        set_tests_properties(${name} PROPERTIES ${the_PROPERTIES})
    endforeach()
endfunction()

# Without a bus Qt forks to start one, and under AddressSanitizer the child may wait for good on a lock.
set(onDisplay QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled:)

file(GLOB_RECURSE modelTests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
file(GLOB windowTests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} views/*Test.cpp)
list(REMOVE_ITEM modelTests ${windowTests} threads/ConcurrencyTest.cpp)

add_test_program(model-tests SOURCES ${modelTests} PROPERTIES LABELS windowless)
target_link_libraries(model-tests PRIVATE board fuzzTargets)

add_test_program(window-tests SOURCES ${windowTests}
    LAUNCHER ${CMAKE_COMMAND} -E env ${onDisplay} ${XVFB_RUN} -a -s "-noreset -screen 0 1600x1000x24"
    PROPERTIES RUN_SERIAL ON)
target_link_libraries(window-tests PRIVATE driver webpdemux)
# With no graphics card the tests above paint the scene. This one draws it as a card would.
add_test(NAME SceneOnOpenGlTest COMMAND ${CMAKE_COMMAND} -E env ${onDisplay} QSG_RHI_BACKEND=opengl
    ${XVFB_RUN} -a -s "-noreset -screen 0 1600x1000x24"
    $<TARGET_FILE:window-tests> SceneTest theVillagePlaysAndFollowsThePointer aPausedWindowDrawsNothing)
set_tests_properties(SceneOnOpenGlTest PROPERTIES RUN_SERIAL ON)

add_test_program(thread-tests SOURCES threads/ConcurrencyTest.cpp PROPERTIES LABELS threads)
target_link_libraries(thread-tests PRIVATE views)

add_executable(PinnedRuns pinned/PinnedRuns.cpp)
target_link_libraries(PinnedRuns PRIVATE support)
add_test(NAME PinnedRuns COMMAND PinnedRuns)
set_tests_properties(PinnedRuns PROPERTIES LABELS windowless)

add_custom_target(windowless)
add_dependencies(windowless model-tests PinnedRuns)

set(invokeMethod _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
set(startInPool _ZN11QThreadPool5startESt8functionIFvvEEi)
add_library(handovers OBJECT EXCLUDE_FROM_ALL threads/QtHandovers.cpp)
target_compile_definitions(handovers PRIVATE INVOKE_METHOD="${invokeMethod}" START_IN_POOL="${startInPool}")
target_compile_options(handovers PRIVATE -fno-sanitize=thread)
target_link_libraries(handovers PUBLIC Qt6::Core INTERFACE -Wl,--wrap=${invokeMethod},--wrap=${startInPool})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_link_libraries(thread-tests PRIVATE handovers)
endif()

add_executable(soak EXCLUDE_FROM_ALL soak/Soak.cpp)
set_target_properties(soak PROPERTIES AUTOMOC ON)
target_link_libraries(soak PRIVATE allocator driver)

share_headers(OWNER support HEADERS ${standardHeaders} <QTest> <nlohmann/json.hpp> support/Sketch.h USERS model-tests
    PinnedRuns)

set(PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has networkx, jsonschema, selenium and markdown-it")
foreach(subject Exports Manual Mystery Package)
    string(TOLOWER ${subject} folder)
    add_test(NAME ${subject}Test COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/test_${folder}.py)
    set_tests_properties(${subject}Test PROPERTIES
        ENVIRONMENT "HEARSAY=$<TARGET_FILE:hearsay>;BUILD=${PROJECT_BINARY_DIR};LC_ALL=C.UTF-8")
endforeach()

add_test(NAME CSharpTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/csharp/run $<TARGET_FILE:libhearsay> ${CMAKE_CURRENT_BINARY_DIR}/csharp)
add_test(NAME PythonTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/python/run $<TARGET_FILE:libhearsay> ${CMAKE_CURRENT_BINARY_DIR}/python)
# The longest go first, so that no core is left waiting at the end.
set_tests_properties(CommandsTest MatchingTest PythonTest RewindingTest SimulationTest PROPERTIES COST 30)
# Another program cannot load a library that has been built with a sanitizer.
set_tests_properties(CSharpTest PackageTest PythonTest PROPERTIES DISABLED $<CONFIG:Checked>)

# `./dev platforms` builds it for each platform. This one is linted, and timed by `./dev bench web`.
add_executable(probe EXCLUDE_FROM_ALL platforms/Probe.cpp)
target_include_directories(probe PRIVATE . ${PROJECT_SOURCE_DIR}/model)
target_link_libraries(probe PRIVATE libhearsay)
target_compile_options(probe PRIVATE -O2)

file(GLOB benchmarkSources CONFIGURE_DEPENDS benchmarks/*.cpp benchmarks/*.h)
add_executable(bench EXCLUDE_FROM_ALL ${benchmarkSources})
target_link_libraries(bench PRIVATE support window windowplugin ${DetourCrowd_LIBRARY})
target_compile_definitions(bench PRIVATE PROGRAM="$<TARGET_FILE:hearsay>" PYTHON="${PYTHON}")
target_compile_options(bench PRIVATE -O2)
compile_by_folder(bench ${benchmarkSources})
add_dependencies(bench hearsay)

add_executable(contact-sheet EXCLUDE_FROM_ALL tools/ContactSheet.cpp)
target_link_libraries(contact-sheet PRIVATE views)

