# hearsay.wasm: the library's calls, with no JavaScript of Emscripten's. app/web loads it.
set(header ${PROJECT_SOURCE_DIR}/model/library/hearsay.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "hearsay_[a-z]+\\(" calls "${declarations}")
list(TRANSFORM calls REPLACE "(.+)\\(" "_\\1")
list(JOIN calls , calls)

# Every visitor downloads it, so only the layers in which a run's time goes are built for speed.
foreach(layer core space society story_forms story_matching story_telling life run formats_json library)
    target_compile_options(${layer} PRIVATE -O2)
endforeach()
foreach(layer scenario_checking scenario_editing story_syntax story_rules story_explaining story_tales packs numbering saves speech editions
    formats_scenarios formats_recordings formats_translations)
    target_compile_options(${layer} PRIVATE -Oz)
endforeach()

add_executable(libhearsay $<TARGET_OBJECTS:library>)
target_link_libraries(libhearsay PRIVATE library)
target_link_options(libhearsay PRIVATE -fwasm-exceptions --no-entry -sSTANDALONE_WASM
    -sEXPORTED_FUNCTIONS=${calls},_malloc,_free -sALLOW_MEMORY_GROWTH)
# The usual stack is only 64 kB. It lies first, so that to overrun it stops the call, and overwrites nothing.
target_link_options(libhearsay PRIVATE -sSTACK_SIZE=4MB -Wl,--stack-first)
# At any higher level Emscripten runs Binaryen's optimiser itself, with options that conda-forge's is too old for.
target_link_options(libhearsay PRIVATE -O1 -Wno-version-check -Wl,--strip-debug)
# It is needed all the same: the C++ library comes with nothing inlined.
execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET libhearsay POST_BUILD
    COMMAND ${binaryen}/bin/wasm-opt -O3 $<TARGET_FILE:libhearsay> -o $<TARGET_FILE:libhearsay>)
set_target_properties(libhearsay PROPERTIES
    OUTPUT_NAME hearsay SUFFIX .wasm LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
