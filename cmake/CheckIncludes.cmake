# Run by keep_to_layers: each of SOURCES may include only from the folders in ALLOWED.
cmake_minimum_required(VERSION 3.24)

foreach(source ${SOURCES})
    file(STRINGS ${source} includes REGEX "^#include \"")
    foreach(include ${includes})
        string(REGEX REPLACE "^#include \"(.*)/.*" "\\1" folder "${include}")
        if(NOT folder IN_LIST ALLOWED)
            list(JOIN ALLOWED ", " names)
            message(SEND_ERROR "${source}: ${include} points upward. This folder may use only: ${names}")
        endif()
    endforeach()
endforeach()
