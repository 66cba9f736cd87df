set(CMAKE_AUTOMOC ON)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
file(GLOB_RECURSE qmlFiles CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)

qt_add_library(views STATIC)
qt_add_qml_module(views
    URI Hearsay
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    SOURCES ${sources}
    QML_FILES ${qmlFiles})
# The generated type registration includes each header by its bare name.
target_include_directories(views PUBLIC . PRIVATE document form graph inspector knowledge remedies rules running scene scene/figures storylines studies theme timeline)
target_precompile_headers(views PRIVATE <QAbstractListModel> <QFileInfo> <QPainter> <QPainterPath> <QQuickPaintedItem>
    <QQuickWindow> <QRegularExpression> <QTimer> document/Workspace.h)
compile_by_folder(views ${sources})
target_link_libraries(views PUBLIC board formats_catalogue formats_handouts formats_stories formats_studies pictures whatif Qt6::Quick PRIVATE Qt6::Svg ${webp_LIBRARY} ${webpmux_LIBRARY})

# No view reaches into another.
keep_to_layers(views theme pictures board formats_catalogue formats_handouts formats_stories formats_studies)
keep_to_layers(views form theme)
keep_to_layers(views running theme)
keep_to_layers(views document running)
foreach(view graph inspector knowledge rules scene/figures scene/ground storylines studies)
    keep_to_layers(views ${view} document form)
endforeach()
keep_to_layers(views timeline storylines)
keep_to_layers(views remedies document form whatif)
keep_to_layers(views scene scene_figures scene_ground)
keep_to_layers(views printing graph storylines)
