# What is installed, and the two packages of it: a .deb, and an archive that carries its Qt.

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(share ${CMAKE_INSTALL_DATADIR})
set(manual ${share}/doc/hearsay)

add_custom_command(OUTPUT hearsay.1.gz
    COMMAND hearsay --manual-page > hearsay.1
    COMMAND gzip -9nf hearsay.1
    DEPENDS hearsay)
add_custom_target(manual-page ALL DEPENDS hearsay.1.gz)

# The archive's libraries lie in lib/hearsay. The old kind of path serves their own libraries and Qt's plugins too, and
# unlike LD_LIBRARY_PATH it reaches no program that Hearsay starts.
set_target_properties(hearsay PROPERTIES INSTALL_RPATH $ORIGIN/../lib/hearsay)
set_target_properties(libhearsay PROPERTIES INSTALL_RPATH $ORIGIN/hearsay)
foreach(target hearsay libhearsay)
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
    set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
endforeach()

install(TARGETS hearsay)
install(PROGRAMS resources/cluster/hearsay-slurm TYPE BIN)
install(FILES ${PROJECT_BINARY_DIR}/hearsay.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${desktop}/hearsay.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/hearsay.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/hearsay.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/completion.bash DESTINATION ${share}/bash-completion/completions RENAME hearsay)
install(DIRECTORY examples DESTINATION ${share}/hearsay)
install(DIRECTORY docs DESTINATION ${manual})
install(FILES README.md NOTICES.md DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)

# These are compiled into the program, so their notices go with it, as Debian gives them.
foreach(package libboost1.74-dev libcli11-dev libutfcpp-dev libutf8proc-dev libxsimd-dev nlohmann-json3-dev robin-map-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${manual}/notices RENAME ${package} OPTIONAL)
endforeach()

file(STRINGS ${PROJECT_SOURCE_DIR}/cmake/runtime-packages.txt runtimePackages REGEX "^[a-z]")
list(JOIN runtimePackages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, bash-completion, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "parallel, slurm-client")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PACKAGE_FILE_NAME hearsay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/CarryQt.cmake)
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_PLUGINS} OUTPUT_VARIABLE CPACK_QT_PLUGINS)
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_QML} OUTPUT_VARIABLE CPACK_QT_QML)
set(CPACK_PACKAGE_NAME hearsay)
set(CPACK_PACKAGE_CONTACT "The Hearsay authors" CACHE STRING "The package's maintainer, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "story simulator in which space causes story")
set(CPACK_PACKAGE_DESCRIPTION "Draw a cast and its relationships, lead the crowd about a stage, and watch
stories appear. People know only what they saw, heard or imagined, and every
story says whether it is true and why it was told.")
set(CPACK_STRIP_FILES ON)
include(CPack)
