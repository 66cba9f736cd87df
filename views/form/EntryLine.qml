import QtQuick
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    labelled: false

    Entry {
        Layout.fillWidth: true
        Layout.leftMargin: -4
        Layout.rightMargin: -4
        detail: line.control.detail
        faces: line.control.faces
        key: ""
        note: line.control.text
        title: line.control.label
        verdict: line.control.verdict

        onClicked: line.control.enterNumber(0)
    }
}
