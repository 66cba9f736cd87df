import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

// A label, something to use, and perhaps a small button.
RowLayout {
    id: line

    default property alias content: middle.data
    required property FormRow control
    property real labelWidth: 76
    property bool labelled: true

    spacing: 4

    PlainLabel {
        Layout.preferredWidth: line.labelWidth
        ToolTip.delay: 500
        ToolTip.text: line.control.tip
        ToolTip.visible: pointer.hovered && line.control.tip !== "" && Window.window !== null
        color: Theme.muted
        text: line.control.label
        visible: line.labelled

        HoverHandler {
            id: pointer
        }
    }
    RowLayout {
        id: middle

        spacing: 4
    }
    Chip {
        Accessible.name: (text === "×" ? qsTr("Remove") : text) + " " + line.control.label
        implicitHeight: 22
        objectName: text + ":" + line.control.label
        quiet: true
        text: line.control.extra
        tip: text === qsTr("Keep") ? qsTr("A story changed this, so editing it affects only the run. Click to keep it in the scenario") : ""
        visible: text !== ""

        onClicked: line.control.pressExtra()
    }
}
