# A folder is a library, such as story_rules. It may use only the layers that it links, and those below them.
function(add_layer folder)
    string(MAKE_C_IDENTIFIER ${folder} name)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} ${ARGN})
    if(HEARSAY_CROWD)
        keep_to_layers(${name} ${folder} ${ARGN})
    endif()
    compile_by_folder(${name} ${sources})
endfunction()

# The shared library is made of these too. It takes only what it calls.
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options(-fno-semantic-interposition)
endif()
add_compile_options(-fvisibility-inlines-hidden -ffunction-sections -fdata-sections)

if(MINGW) # GCC would count on the registers that its own copy of an inline function spares, though the linker may take another's.
    add_compile_options(-fno-ipa-ra)
endif()

add_layer(core PUBLIC Boost::headers PRIVATE utf8cpp utf8proc)
add_layer(scenario PUBLIC core PRIVATE nlohmann_json::nlohmann_json)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded/Settings.inc resources/settings/*.json)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded/Words.inc resources/words.txt)
target_include_directories(scenario PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
add_layer(scenario/checking PUBLIC scenario)

add_layer(space PUBLIC scenario)

add_layer(society PUBLIC scenario)
add_layer(story/wording PUBLIC society)
add_layer(story/forms PUBLIC story_wording)
add_layer(story/syntax PUBLIC story_forms)
add_layer(scenario/editing PUBLIC scenario_checking story_syntax)
add_layer(story/rules PUBLIC story_syntax)
add_layer(story/matching PUBLIC story_rules)
add_layer(story/telling PUBLIC story_matching)
add_layer(story/explaining PUBLIC story_telling)
add_layer(story/tales PUBLIC story_explaining)
add_layer(life PUBLIC space story_telling)
add_layer(run PUBLIC life scenario_checking story_explaining)

add_layer(packs PUBLIC story_rules)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded/Packs.inc resources/packs/*.rules)
target_include_directories(packs PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)

add_layer(speech PUBLIC run)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded/Speech.inc resources/speech/*.rules)
target_include_directories(speech PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)

add_layer(formats/json PUBLIC scenario nlohmann_json::nlohmann_json)
add_layer(formats/scenarios PUBLIC formats_json scenario_checking story_syntax)
add_layer(formats/logs PUBLIC story_tales speech formats_json)
add_layer(editions PUBLIC formats_logs run)
add_layer(formats/recordings PUBLIC formats_scenarios run scenario_editing)
add_layer(formats/translations PUBLIC speech PRIVATE utf8cpp)

if(HEARSAY_CROWD)
    add_layer(navigation PUBLIC space PRIVATE ${Recast_LIBRARY} ${Detour_LIBRARY} TBB::tbb)
    add_layer(crowd PUBLIC navigation PRIVATE TBB::tbb)
    set_source_files_properties(crowd/Solving128.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    # Lanes.h fills a struct from a flat list.
    target_compile_options(crowd PRIVATE -Wno-missing-braces)
    # GCC's own vectoriser packs and unpacks each Vec2, which costs more than it saves.
    target_compile_options(crowd PRIVATE
        "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3;-fno-tree-vectorize;-finline-limit=3000>")
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_BUILD_TYPE STREQUAL Release) # These rely on inlining.
        target_compile_definitions(crowd PRIVATE HEARSAY_WIDE_VECTORS)
        set_source_files_properties(crowd/Solving256.cpp PROPERTIES COMPILE_OPTIONS -mavx2 SKIP_UNITY_BUILD_INCLUSION ON)
        set_source_files_properties(crowd/Solving512.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
            COMPILE_OPTIONS "-mavx512f;-Wno-uninitialized") # GCC 12 warns of its own header.
    endif()
    add_layer(simulation PUBLIC crowd run)
    set(crowdLayer simulation)
endif()

add_layer(numbering PUBLIC run ${crowdLayer})
target_include_directories(numbering SYSTEM PUBLIC ${PFR_HEADERS})
add_layer(saves PUBLIC numbering packs formats_scenarios)
add_layer(library PUBLIC saves editions formats_recordings formats_translations)
if(EMSCRIPTEN)
    include(${PROJECT_SOURCE_DIR}/cmake/WebAssembly.cmake)
else()
    include(${PROJECT_SOURCE_DIR}/cmake/Library.cmake)
endif()

if(HEARSAY_CROWD)
    add_layer(generation PUBLIC scenario)

    add_layer(study PUBLIC formats_recordings simulation PRIVATE TBB::tbb)
    add_layer(whatif PUBLIC simulation scenario_editing)

    add_layer(system PRIVATE core)
    add_layer(formats/files PUBLIC core system PRIVATE Qt6::Core utf8cpp)
    embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded/EmbeddedFiles.inc
        resources/*.rules resources/names.txt resources/*.in resources/pages/* resources/art/* resources/board/* resources/table/*
        examples/*.hearsay)
    target_include_directories(formats_files PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    add_layer(builtin PUBLIC formats_files generation packs)

    add_layer(board PUBLIC formats_files scenario_editing simulation PRIVATE TBB::tbb)

    add_layer(art PUBLIC formats_files scenario)
    add_layer(pictures PUBLIC formats_files scenario Qt6::Gui)

    add_layer(formats/syntax PUBLIC core PRIVATE ${csv_LIBRARY} EXPAT::EXPAT ZLIB::ZLIB ${zstd_LIBRARY})
    add_layer(formats/runs PUBLIC formats_files formats_recordings simulation formats_syntax)
    add_layer(drawing PUBLIC art generation scenario_editing)
    add_layer(formats/pages PUBLIC drawing formats_logs formats_syntax)
    add_layer(formats/books PUBLIC formats_pages PRIVATE Qt6::Core)
    add_layer(formats/stories PUBLIC formats_pages PRIVATE Qt6::Core)
    add_layer(party PUBLIC formats_books simulation PRIVATE TBB::tbb)
    add_layer(campaign PUBLIC editions formats_books formats_recordings simulation)
    add_layer(formats/workbooks PUBLIC formats_syntax PRIVATE ${minizip_LIBRARY} utf8cpp)
    add_layer(formats/importing PUBLIC scenario_editing formats_files formats_json formats_syntax)

    # Only these, `files` and `pictures` use Qt.
    add_layer(formats/cells PUBLIC formats_importing PRIVATE Qt6::Core)
    add_layer(formats/casts PUBLIC formats_cells tsl::robin_map PRIVATE pictures Qt6::Core)
    add_layer(formats/tables PUBLIC formats_casts PRIVATE Qt6::Core)
    add_layer(formats/graphs PUBLIC formats_casts PRIVATE Qt6::Core)
    add_layer(formats/markup PUBLIC formats_graphs PRIVATE Qt6::Core ${md4c_LIBRARY} ${yaml_LIBRARY})
    add_layer(formats/notes PUBLIC formats_markup PRIVATE generation pictures Qt6::Core)
    add_layer(formats/updating PUBLIC formats_importing formats_scenarios)
    add_layer(formats/genealogy PUBLIC formats_casts PRIVATE Qt6::Core)
    add_layer(formats/maps PUBLIC formats_importing PRIVATE pictures Qt6::Core)
    add_layer(formats/handouts PUBLIC editions formats_books formats_notes)
    add_layer(formats/studies PUBLIC formats_pages formats_runs study Qt6::Core)
    add_layer(formats/catalogue PUBLIC formats_genealogy formats_maps formats_notes formats_pages formats_runs
        formats_tables formats_updating formats_workbooks PRIVATE Qt6::Core)
endif()

# A run's time goes in these.
share_headers(OWNER core HEADERS ${standardHeaders} USERS scenario scenario_checking space society story_wording story_forms
    story_syntax story_matching story_telling life run packs navigation simulation system formats_files formats_syntax builtin generation)

# With the sanitizers, optimising any other would take far longer than the tests spend in it.
set(formatHeaders ${standardHeaders} <nlohmann/json.hpp> scenario/Scenario.h)
share_headers(OWNER formats_json HEADERS ${formatHeaders} UNOPTIMISED_WHEN_CHECKED USERS art drawing scenario_editing
    story_rules formats_scenarios formats_importing formats_casts formats_graphs formats_genealogy formats_maps formats_workbooks
    formats_cells formats_tables formats_markup formats_notes formats_updating)
share_headers(OWNER formats_logs HEADERS ${formatHeaders} run/Run.h UNOPTIMISED_WHEN_CHECKED USERS story_explaining story_tales
    numbering saves library party campaign study board formats_recordings formats_translations formats_runs formats_pages formats_stories
    formats_studies formats_catalogue editions speech formats_books formats_handouts whatif)

# Little of a run's time goes in these.
foreach(layer art party campaign pictures drawing scenario_editing story_explaining story_tales numbering study board formats_recordings
    formats_translations formats_runs formats_pages formats_books formats_handouts editions speech formats_studies formats_catalogue formats_genealogy formats_graphs
    formats_workbooks formats_markup formats_notes formats_updating whatif)
    if(TARGET ${layer})
        target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endforeach()
