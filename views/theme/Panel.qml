import QtQuick
import QtQuick.Layouts
import Hearsay

// Tools on the left and options on the right, above some content; on two lines if one is too narrow.
// It paints no background of its own: software OpenGL pays for every pixel.
Item {
    id: panel

    default property alias content: body.data
    property alias options: optionRow.data
    property alias title: heading.text
    property alias tools: toolRow.data
    readonly property bool wraps: toolRow.implicitWidth + optionRow.implicitWidth + 30 > width

    RowLayout {
        id: toolRow

        height: 42
        spacing: 4
        x: 14

        PlainLabel {
            id: heading

            Layout.rightMargin: 6
            font.pixelSize: 14
            font.weight: Font.DemiBold
            visible: text !== ""
        }
    }
    RowLayout {
        id: optionRow

        height: 42
        spacing: 4
        x: panel.wraps ? 14 : panel.width - width - 8
        y: panel.wraps ? 34 : 0
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: optionRow.y + optionRow.height
    }
}
