import QtQuick
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    FormField {
        Layout.fillWidth: true
        control: line.control
        placeholderText: line.control.detail
    }
}
