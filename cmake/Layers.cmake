# Fails the build of `target` if a file in `folder` includes from a folder that is not among the rest of the arguments,
# or below one of them. Linking alone would let a header slip through.
function(keep_to_layers target folder)
    set(allowed ${folder})
    foreach(layer ${ARGN})
        get_property(below GLOBAL PROPERTY below_${layer})
        list(APPEND allowed ${below})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(GLOBAL PROPERTY below_${folder} ${allowed})

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${folder}.checked)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DALLOWED=${allowed}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${sources} ${script}
        COMMENT "Checking what ${folder} includes"
        VERBATIM)
    add_custom_target(${folder}_layer DEPENDS ${stamp})
    add_dependencies(${target} ${folder}_layer)
endfunction()
