pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hearsay

ColumnLayout {
    id: pane

    required property Workspace workspace

    spacing: 3

    PersonDetails {
        id: person

        workspace: pane.workspace
    }
    Connections {
        function onAboutToChange(): void {
            nameField.focus = false;
        }
        function onNamingRequested(): void {
            nameField.forceActiveFocus();
            nameField.selectAll();
        }

        target: pane.workspace.selection
    }
    RowLayout {
        Layout.bottomMargin: 6
        spacing: 4

        Mark {
            Layout.preferredHeight: 38
            Layout.preferredWidth: 38
            tint: person.tint
        }
        ColumnLayout {
            spacing: 0

            Field {
                id: nameField

                Accessible.name: qsTr("Name")
                Layout.fillWidth: true
                font.pixelSize: 16
                font.weight: Font.DemiBold
                objectName: "name"
                quiet: true

                Binding on text {
                    restoreMode: Binding.RestoreNone
                    value: person.name
                    when: !nameField.activeFocus
                }

                onEditingFinished: person.rename(typed)
                onTextEdited: typed = text
                onActiveFocusChanged: {
                    if (activeFocus)
                        typed = "";
                }

                property string typed
            }
            PlainLabel {
                Layout.fillWidth: true
                Layout.leftMargin: 8
                color: Theme.muted
                font.pixelSize: 11
                text: person.activity
            }
        }
    }
    Repeater {
        model: person.numbers

        Gauge {
            id: number

            required property string key
            required property string note
            required tint
            required property string title

            label: title
            value: Number(note)

            onGestureEnded: pane.workspace.document.endGesture()
            onMoved: newValue => person.setNumber(number.key, newValue)
        }
    }
    RowLayout {
        Layout.topMargin: 4

        Choice {
            Accessible.name: qsTr("Walk")
            Layout.fillWidth: true
            currentIndex: person.steering
            displayText: qsTr("%1 walk").arg(currentText)
            model: person.steeringNames

            onActivated: person.setSteering(currentIndex)
        }
        Choice {
            Accessible.name: qsTr("Pronouns")
            Layout.preferredWidth: 84
            currentIndex: person.pronouns
            model: person.pronounNames

            onActivated: person.setPronouns(currentIndex)
        }
    }
    Section {
        emptyText: qsTr("Nothing beyond what everybody knows.")
        rows: person.beliefs
        title: qsTr("Believes")
    }
    Section {
        emptyText: qsTr("None. In the graph, drag from their + to somebody else.")
        rows: person.relationships
        title: qsTr("Relationships")

        onChosen: key => person.chooseTieWith(key)
    }
    Section {
        emptyText: qsTr("None yet.")
        rows: person.stories
        title: qsTr("Stories")

        onChosen: key => pane.workspace.chooseStory(Number(key))
    }
}
