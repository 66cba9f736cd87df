# Everything but main, so that tests can call the commands.
file(GLOB commandSources CONFIGURE_DEPENDS commands/*.cpp commands/*.h)
add_library(commands STATIC ${commandSources})
target_include_directories(commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(commands PUBLIC HEARSAY_VERSION="${PROJECT_VERSION}")
target_link_libraries(commands PUBLIC formats PRIVATE CLI11::CLI11 TBB::tbb)

file(GLOB embedded CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/packs/*.rules
    ${PROJECT_SOURCE_DIR}/resources/names.txt
    ${PROJECT_SOURCE_DIR}/examples/*.hearsay)
qt_add_resources(commands embedded PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded})

add_executable(hearsay main.cpp)
target_link_libraries(hearsay PRIVATE commands)
set_target_properties(hearsay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
