import QtQuick
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    labelled: false

    FigurePreview {
        Layout.fillWidth: true
        Layout.preferredHeight: 130
        objectName: "preview"
        person: line.control.text
    }
}
