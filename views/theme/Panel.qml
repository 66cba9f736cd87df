import QtQuick
import QtQuick.Layouts
import Hearsay

// A row of tools above some content. It paints no background of its own: software OpenGL pays for every pixel.
Item {
    default property alias content: body.data
    property alias title: heading.text
    property alias tools: toolRow.data

    RowLayout {
        id: toolRow

        height: 42
        spacing: 6
        width: parent.width - 22
        x: 14

        PlainLabel {
            id: heading

            Layout.rightMargin: 8
            font.pixelSize: 14
            font.weight: Font.DemiBold
        }
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: toolRow.height
    }
}
