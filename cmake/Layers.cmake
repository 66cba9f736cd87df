# Fails the build of `target` if a file in `folder` includes from a folder that is not among the rest of the arguments,
# or below one of them. Linking alone would let a header slip through.
function(keep_to_layers target folder)
    set(allowed ${folder})
    foreach(layer ${ARGN})
        get_property(below GLOBAL PROPERTY below_${layer})
        list(APPEND allowed ${below})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    string(MAKE_C_IDENTIFIER ${folder} name)
    set_property(GLOBAL PROPERTY below_${name} ${allowed})

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.checked)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DALLOWED=${allowed}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${sources} ${script}
        COMMENT "Checking what ${folder} includes"
        VERBATIM)
    add_custom_target(${name}_layer DEPENDS ${stamp})
    add_dependencies(${target} ${name}_layer)
endfunction()

# Compiles each folder of `target` as one unit. Most of a file's time goes in templates that its neighbours use too.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source ${ARGN})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

# Has OWNER precompile HEADERS, for itself and for those of USERS that are being built.
function(share_headers)
    cmake_parse_arguments(PARSE_ARGV 0 the UNOPTIMISED_WHEN_CHECKED OWNER "HEADERS;USERS")
    target_precompile_headers(${the_OWNER} PRIVATE ${the_HEADERS})
    foreach(target ${the_OWNER} ${the_USERS})
        if(NOT TARGET ${target})
            continue()
        endif()
        if(NOT target STREQUAL the_OWNER)
            target_precompile_headers(${target} REUSE_FROM ${the_OWNER})
        endif()
        if(the_UNOPTIMISED_WHEN_CHECKED)
            target_compile_options(${target} PRIVATE $<$<CONFIG:Checked>:-O0>)
        endif()
    endforeach()
endfunction()
