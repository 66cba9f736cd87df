pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hearsay

// A captioned list of rows.
ColumnLayout {
    id: section

    property string emptyText
    required property RowModel rows
    property string title

    signal chosen(string key)

    spacing: 0

    Rectangle {
        Layout.bottomMargin: 10
        Layout.fillWidth: true
        Layout.topMargin: 8
        color: Theme.raised
        implicitHeight: 1
    }
    Caption {
        Layout.bottomMargin: 4
        text: section.title
    }
    Hint {
        Layout.fillWidth: true
        text: section.emptyText
        visible: section.rows.count === 0
    }
    Repeater {
        model: section.rows

        Entry {
            Layout.fillWidth: true

            onClicked: section.chosen(key)
        }
    }
}
