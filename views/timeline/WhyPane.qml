pragma ComponentBehavior: Bound
import QtQuick
import Hearsay

Item {
    id: pane

    required property StoryList stories
    required property Workspace workspace

    Caption {
        text: qsTr("Why")
        x: 4
        y: 6
    }
    Chip {
        anchors.right: parent.right
        anchors.rightMargin: 4
        implicitHeight: 24
        quiet: true
        text: pane.stories.chosenRule
        tip: qsTr("Read the rule")
        visible: text !== ""

        contentItem: PlainLabel {
            color: Theme.accent
            font.pixelSize: 12
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("rule: %1").arg(pane.stories.chosenRule)
        }

        onClicked: pane.workspace.ruleRequested(text)
    }
    Scroller {
        id: chain

        anchors.bottomMargin: 34
        anchors.fill: parent
        anchors.topMargin: 26
        model: pane.stories.reasons

        delegate: Entry {
            width: chain.width - 8

            onClicked: pane.workspace.chooseStory(Number(key))
        }
    }
    Row {
        anchors.bottom: parent.bottom
        spacing: 4
        visible: pane.workspace.selection.isStory

        Chip {
            text: qsTr("Watch it again")

            onClicked: pane.workspace.watchStoryAgain()
        }
        Chip {
            text: qsTr("What if…")
            tip: qsTr("Go back to a little before it, change one thing, and compare")

            onClicked: pane.workspace.askWhatIf()
        }
    }
    Hint {
        text: qsTr("Choose a story to see the events and beliefs that led to it.")
        visible: !pane.workspace.selection.isStory
        width: parent.width - 14
        x: 4
        y: 30
    }
}
