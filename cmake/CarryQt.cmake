# Run by CPack on what it has gathered. It adds Qt to the archive, with the other libraries that a desktop may lack.
cmake_minimum_required(VERSION 3.24)
if(CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(top ${CPACK_TEMPORARY_DIRECTORY})
set(private ${top}/lib/hearsay)
set(notices ${top}/share/doc/hearsay/notices)

# What Qt loads as it runs, which no tool can read off the program.
set(plugins platforms/libqxcb platforms/libqoffscreen xcbglintegrations/* platforminputcontexts/*
    imageformats/libqgif imageformats/libqjpeg imageformats/libqsvg imageformats/libqwebp iconengines/libqsvgicon
    printsupport/libcupsprintersupport)
set(modules QtQml QtQml/Models QtQml/WorkerScript QtQuick QtQuick/Layouts QtQuick/Templates QtQuick/Window
    QtQuick/Controls/impl QtQuick/Controls/Basic QtQuick/Controls/Basic/impl)

# These are left to the desktop. Its graphics driver, fonts and keyboard maps would not work with older copies.
set(desktopLibraries c m gcc_s stdc\\+\\+ z zstd expat brotlidec png16 glib-2.0 dbus-1 cups gssapi_krb5
    EGL GL GLX OpenGL fontconfig freetype harfbuzz ICE SM X11 X11-xcb xkbcommon xkbcommon-x11
    xcb xcb-glx xcb-randr xcb-render xcb-shape xcb-shm xcb-sync xcb-xfixes xcb-xkb)

function(carry file destination)
    file(REAL_PATH ${file} original)
    cmake_path(GET destination PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    file(COPY_FILE ${original} ${destination})
    set(carried ${carried} ${original} PARENT_SCOPE)
endfunction()

function(ask_dpkg answer)
    execute_process(COMMAND dpkg-query ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${answer} "${text}" PARENT_SCOPE)
endfunction()

foreach(plugin ${plugins})
    file(GLOB files RELATIVE ${CPACK_QT_PLUGINS} ${CPACK_QT_PLUGINS}/${plugin}.so)
    if(NOT files)
        message(FATAL_ERROR "Qt's plugin ${plugin} is not in ${CPACK_QT_PLUGINS}")
    endif()
    foreach(file ${files})
        carry(${CPACK_QT_PLUGINS}/${file} ${private}/plugins/${file})
    endforeach()
endforeach()
foreach(module ${modules})
    file(GLOB files RELATIVE ${CPACK_QT_QML} ${CPACK_QT_QML}/${module}/*.so ${CPACK_QT_QML}/${module}/*.qml)
    foreach(file ${module}/qmldir ${files})
        carry(${CPACK_QT_QML}/${file} ${private}/qml/${file})
    endforeach()
endforeach()
file(WRITE ${top}/bin/qt.conf "[Paths]\nPrefix = ../lib/hearsay\nPlugins = plugins\nQmlImports = qml\n")

file(GLOB_RECURSE loaded ${private}/*.so)
foreach(file ${loaded})
    file(RPATH_REMOVE FILE ${file}) # With a path of its own, it would not follow the program's.
endforeach()

list(JOIN desktopLibraries | anyOfDesktop)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${top}/bin/hearsay MODULES ${loaded}
    PRE_EXCLUDE_REGEXES "^lib(${anyOfDesktop})\\.so" "^ld-linux"
    RESOLVED_DEPENDENCIES_VAR libraries)
foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    carry(${library} ${private}/${name})
endforeach()

# Each comes with the notice that Debian gives it, the licences which that refers to, and the name of its source.
ask_dpkg(owners --search ${carried})
string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
list(REMOVE_DUPLICATES packages)
foreach(package ${packages})
    file(COPY_FILE /usr/share/doc/${package}/copyright ${notices}/${package})
endforeach()
file(COPY /usr/share/common-licenses DESTINATION ${notices})
ask_dpkg(sources --show "--showformat=\${Package} is built from Debian's source package \${source:Package} \${source:Version}\n"
    ${packages})
file(WRITE ${notices}/SOURCES "${sources}")
