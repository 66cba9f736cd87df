pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

// The built-in rules, each with its switch.
ColumnLayout {
    id: builtIns

    required property Workspace workspace

    signal chosen(string rule)

    BuiltInRules {
        id: builtIn

        search: searchField.text
        workspace: builtIns.workspace
    }
    Field {
        id: searchField

        Accessible.name: placeholderText
        Layout.fillWidth: true
        objectName: "ruleSearch"
        placeholderText: qsTr("Search the built-in rules")
    }
    Scroller {
        id: list

        Layout.fillHeight: true
        Layout.fillWidth: true
        model: builtIn.rows

        delegate: RowLayout {
            id: row

            required property string detail
            required property bool isMarked
            readonly property bool isPack: detail === ""
            required property string note
            required property string title

            width: list.width - 12

            Caption {
                Layout.fillWidth: true
                Layout.preferredHeight: 36
                color: Theme.accent
                leftPadding: 4
                text: row.title
                visible: row.isPack
            }
            Entry {
                Layout.fillWidth: true
                detail: row.detail
                key: ""
                note: ""
                opacity: row.isMarked ? 1 : 0.5
                faces: []
                title: row.title
                verdict: -1
                visible: !row.isPack

                onClicked: builtIns.chosen(title)
            }
            Toggle {
                Accessible.name: qsTr("%1 is in force").arg(row.title)
                enabled: row.note === ""
                lit: row.isMarked
                objectName: "switch:" + row.title

                onClicked: row.isPack ? builtIn.switchPack(row.title, !lit) : builtIn.switchRule(row.title, !lit)
            }
        }
    }
}
