pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

ColumnLayout {
    id: pane

    readonly property StoryFilter filter: workspace.filter
    required property StoryList stories
    required property Workspace workspace

    function focusFilter(): void {
        search.forceActiveFocus();
    }

    spacing: 4

    Connections {
        function onChosenChanged(): void {
            if (pane.stories.chosenRow >= 0)
                log.positionViewAtIndex(pane.stories.chosenRow, ListView.Contain);
        }

        target: pane.stories
    }
    RowLayout {
        spacing: 4

        Field {
            id: search

            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "search"
            placeholderText: qsTr("Filter stories")
            text: pane.filter.text

            onTextEdited: pane.filter.text = text
        }
        Choice {
            id: rules

            Accessible.name: qsTr("Rule")
            Layout.preferredWidth: 130
            visible: pane.width > 520
            displayText: pane.filter.rule || qsTr("Any rule")
            objectName: "rule"

            onActivated: pane.filter.rule = currentIndex > 0 ? currentText : ""
            onActiveFocusChanged: model = pane.filter.rules()
            onPressedChanged: {
                if (pressed)
                    model = pane.filter.rules();
            }
        }
        Chip {
            enabled: lit || pane.workspace.selection.headcount > 0
            lit: pane.filter.byPeople
            text: qsTr("These people")
            tip: qsTr("Only stories of the people who are selected")

            onClicked: pane.filter.byPeople = !lit
        }
        Chip {
            Accessible.name: qsTr("Starred")
            lit: pane.filter.starredOnly
            text: "★"
            tip: qsTr("Only starred stories")

            onClicked: pane.filter.starredOnly = !lit
        }
        Chip {
            lit: pane.stories.byThread
            text: qsTr("Plots")
            tip: qsTr("Group the stories so far by cause, most surprising first")

            onClicked: pane.stories.byThread = !lit
        }
        Chip {
            lit: pane.stories.asTales
            text: qsTr("Tales")
            tip: qsTr("Retell the stories so far, best first")

            onClicked: pane.stories.asTales = !lit
        }
    }
    Scroller {
        id: tales

        Accessible.name: qsTr("Tales")
        Accessible.role: Accessible.List
        Layout.fillHeight: true
        Layout.fillWidth: true
        model: pane.stories.tales
        objectName: "tales"
        spacing: 6
        visible: pane.stories.asTales

        delegate: TaleRow {
            width: tales.width - 10
            workspace: pane.workspace

            onClicked: pane.workspace.chooseStory(Number(key))
        }

        Hint {
            anchors.centerIn: parent
            text: qsTr("No plot has opened yet.")
            visible: tales.count === 0
        }
    }
    Scroller {
        id: log

        Accessible.name: qsTr("Stories")
        Accessible.role: Accessible.List
        Layout.fillHeight: true
        Layout.fillWidth: true
        activeFocusOnTab: true
        cacheBuffer: 0
        currentIndex: -1
        keyNavigationEnabled: false
        model: pane.stories
        objectName: "log"
        reuseItems: true
        visible: !pane.stories.asTales

        delegate: StoryRow {
            playback: pane.workspace.playback
            width: log.width

            onClicked: {
                log.forceActiveFocus();
                pane.workspace.chooseStory(Number(key));
            }
        }

        Keys.onDownPressed: pane.stories.chooseNeighbour(1)
        Keys.onUpPressed: pane.stories.chooseNeighbour(-1)

        Column {
            anchors.centerIn: parent
            spacing: 8
            visible: pane.stories.count === 0

            Hint {
                horizontalAlignment: Text.AlignHCenter
                text: pane.filter.active ? qsTr("No story matches the filter.") : qsTr("Stories appear here as they happen. They come of ties, secrets and meetings.\nNext story skips the wait.")
            }
            Chip {
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Show all")
                visible: pane.filter.active

                onClicked: pane.filter.clear()
            }
        }
    }
}
