# Everything but main, so that tests can call the commands.
file(GLOB commandSources CONFIGURE_DEPENDS commands/*.cpp commands/*.h)
add_library(commands STATIC ${commandSources})
target_include_directories(commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(commands PUBLIC builtin campaign party formats_catalogue formats_handouts formats_stories formats_studies formats_translations saves whatif
    PRIVATE CLI11::CLI11 TBB::tbb)
keep_to_layers(commands commands builtin campaign party formats_catalogue formats_handouts formats_stories formats_studies formats_translations saves whatif)
compile_by_folder(commands ${commandSources})
# CLI11 is slow to compile, so its users keep apart from the model's headers.
file(GLOB optionSources CONFIGURE_DEPENDS commands/*Option*.cpp)
set_source_files_properties(commands/CommandLine.cpp commands/ManualPage.cpp ${optionSources} PROPERTIES UNITY_GROUP options)

file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/desktop/hearsay.svg ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(commands embedded PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded})

file(GLOB_RECURSE windowSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} window/*.cpp window/*.h)
file(GLOB_RECURSE windowQml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} window/*.qml)
qt_add_library(window STATIC)
set_target_properties(window PROPERTIES AUTOMOC ON)
qt_add_qml_module(window
    URI HearsayApp
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick Hearsay
    NO_CACHEGEN
    SOURCES ${windowSources}
    QML_FILES ${windowQml})
target_include_directories(window PRIVATE window window/dialogs)
target_precompile_headers(window REUSE_FROM views)
file(GLOB manualPictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/pictures/*)
qt_add_resources(window manualPictures PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manualPictures})
compile_by_folder(window ${windowSources})
target_link_libraries(window PUBLIC commands views viewsplugin Qt6::Widgets PRIVATE Qt6::PrintSupport Qt6::Svg) # Svg, to match the precompiled header.
keep_to_layers(window window/dialogs commands graph printing scene)
keep_to_layers(window window window_dialogs)

add_library(allocator INTERFACE)
target_link_libraries(allocator INTERFACE $<$<NOT:$<CONFIG:Checked>>:${jemalloc_LIBRARY}>) # A sanitizer has its own.

add_executable(hearsay main.cpp)
target_link_libraries(hearsay PRIVATE allocator window windowplugin)
set_target_properties(hearsay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
