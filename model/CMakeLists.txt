# A folder is a library, such as story_rules. It may use only the layers that it links, and those below them.
function(add_layer folder)
    string(MAKE_C_IDENTIFIER ${folder} name)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} ${ARGN})
    keep_to_layers(${name} ${folder} ${ARGN})
    compile_by_folder(${name} ${sources})
    if(name STREQUAL core)
        target_precompile_headers(core PRIVATE ${standardHeaders})
    elseif(NOT Qt6::Core IN_LIST ARGN AND NOT name STREQUAL crowd) # Those have flags of their own.
        target_precompile_headers(${name} REUSE_FROM core)
    endif()
endfunction()

add_layer(core PUBLIC Boost::headers PRIVATE utf8cpp)
add_layer(scenario PUBLIC core)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded/Words.inc resources/words.txt)
target_include_directories(scenario PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
add_layer(generation PUBLIC scenario)
add_layer(space PUBLIC scenario)

add_layer(navigation PUBLIC space PRIVATE ${Recast_LIBRARY} ${Detour_LIBRARY} TBB::tbb)
add_layer(crowd PUBLIC navigation PRIVATE TBB::tbb)
# GCC's own vectoriser packs and unpacks each Vec2, which costs more than it saves.
target_compile_options(crowd PRIVATE
    "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3;-fno-tree-vectorize;-finline-limit=3000>")

add_layer(society PUBLIC scenario)
add_layer(story/rules PUBLIC society)
add_layer(story/matching PUBLIC story_rules)
add_layer(story/telling PUBLIC story_matching)
add_layer(story/explaining PUBLIC story_telling)
add_layer(story/tales PUBLIC story_explaining)
add_layer(life PUBLIC space story_telling)

add_layer(simulation PUBLIC crowd life story_explaining)
add_layer(state PUBLIC simulation)
add_layer(study PUBLIC simulation PRIVATE TBB::tbb)

add_layer(formats/files PUBLIC core PRIVATE utf8cpp)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded/EmbeddedFiles.inc
    resources/packs/*.rules resources/*.rules resources/names.txt resources/*.in resources/pages/* resources/art/*
    examples/*.hearsay)
target_include_directories(formats_files PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
add_layer(builtin PUBLIC formats_files generation story_rules)

add_layer(art PUBLIC formats_files scenario)

add_layer(formats/json PUBLIC scenario nlohmann_json::nlohmann_json)
add_layer(formats/syntax PUBLIC core PRIVATE ${csv_LIBRARY} EXPAT::EXPAT ZLIB::ZLIB ${zstd_LIBRARY})
add_layer(formats/scenarios PUBLIC formats_json)
add_layer(formats/logs PUBLIC story_tales formats_files formats_json)
add_layer(formats/runs PUBLIC formats_scenarios simulation formats_syntax)
add_layer(formats/pages PUBLIC art generation formats_logs formats_syntax)
add_layer(formats/stories PUBLIC formats_pages)
add_layer(formats/workbooks PUBLIC formats_syntax PRIVATE ${minizip_LIBRARY})
add_layer(formats/importing PUBLIC formats_files formats_json formats_syntax)

# Only these use Qt, and only Qt Core.
add_layer(formats/casts PUBLIC formats_importing PRIVATE Qt6::Core)
add_layer(formats/graphs PUBLIC formats_casts PRIVATE Qt6::Core)
add_layer(formats/genealogy PUBLIC formats_casts PRIVATE Qt6::Core)
add_layer(formats/maps PUBLIC formats_importing PRIVATE Qt6::Core)
add_layer(formats/studies PUBLIC formats_pages formats_runs study Qt6::Core)
add_layer(formats/catalogue PUBLIC formats_genealogy formats_graphs formats_maps formats_pages formats_runs
    formats_workbooks PRIVATE Qt6::Core)

# Little of a run's time goes in these.
foreach(layer art story_explaining story_tales study formats_runs formats_pages formats_studies formats_catalogue formats_genealogy
    formats_graphs formats_workbooks)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
