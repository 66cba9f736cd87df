# libhearsay, and what another project needs to find it.
include(CMakePackageConfigHelpers)

set(exports ${PROJECT_SOURCE_DIR}/model/library/exports.map)
add_library(libhearsay SHARED $<TARGET_OBJECTS:library>)
target_link_libraries(libhearsay PRIVATE library)
target_include_directories(libhearsay INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/model/library> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_options(libhearsay PRIVATE -Wl,--version-script=${exports},--gc-sections $<$<PLATFORM_ID:Windows>:-static>)
set_target_properties(libhearsay PROPERTIES
    OUTPUT_NAME hearsay EXPORT_NAME hearsay LINKER_LANGUAGE CXX LINK_DEPENDS ${exports}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/Hearsay)
write_basic_package_version_file(HearsayConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
# It finds the rest from where it lies, so any prefix will do.
file(RELATIVE_PATH toPrefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
file(CONFIGURE OUTPUT hearsay.pc @ONLY CONTENT [[
prefix=${pcfiledir}/@toPrefix@

Name: hearsay
Description: Plays a Hearsay scenario inside another program
Version: @PROJECT_VERSION@
Libs: -L${prefix}@CMAKE_INSTALL_LIBDIR@ -lhearsay
Cflags: -I${prefix}@CMAKE_INSTALL_INCLUDEDIR@
]])

install(TARGETS libhearsay EXPORT Hearsay COMPONENT library)
install(EXPORT Hearsay NAMESPACE Hearsay:: FILE HearsayConfig.cmake DESTINATION ${packageFolder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/HearsayConfigVersion.cmake DESTINATION ${packageFolder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hearsay.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
install(FILES ${PROJECT_SOURCE_DIR}/model/library/hearsay.h TYPE INCLUDE COMPONENT library)
install(FILES ${PROJECT_SOURCE_DIR}/app/ink/hearsay.ink DESTINATION ${CMAKE_INSTALL_DATADIR}/hearsay COMPONENT library)
