# A folder is a library. It may use only the layers that it links, and those below them.
function(add_layer name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} ${ARGN})
    keep_to_layers(${name} ${name} ${ARGN})
endfunction()

add_layer(core)
add_layer(scenario PUBLIC core)
add_layer(navigation PUBLIC scenario PRIVATE ${Recast_LIBRARY} ${Detour_LIBRARY} TBB::tbb)
add_layer(crowd PUBLIC navigation PRIVATE TBB::tbb)
set_target_properties(crowd PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0) # Inlines a step across its files.
# GCC's own vectoriser packs and unpacks each Vec2, which costs more than it saves.
target_compile_options(crowd PRIVATE
    "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3;-fno-tree-vectorize;-finline-limit=3000>")
add_layer(society PUBLIC scenario PRIVATE Boost::headers)
add_layer(story PUBLIC society)
add_layer(simulation PUBLIC crowd story)
add_layer(casting PUBLIC scenario PRIVATE Boost::headers)
add_layer(study PUBLIC simulation PRIVATE Boost::headers TBB::tbb)
add_layer(formats PUBLIC study casting Qt6::Core PRIVATE nlohmann_json::nlohmann_json ${csv_LIBRARY}
    EXPAT::EXPAT ZLIB::ZLIB ${zstd_LIBRARY})
target_compile_definitions(formats PUBLIC HEARSAY_VERSION="${PROJECT_VERSION}")
file(GLOB pageParts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/pages/*)
qt_add_resources(formats pages PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pageParts})
