pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Hearsay

Item {
    id: pane

    required property StoryList stories
    required property Workspace workspace

    Caption {
        text: qsTr("Why")
        y: 4
    }
    PlainLabel {
        anchors.right: parent.right
        anchors.rightMargin: 10
        color: Theme.accent
        font.pixelSize: 12
        text: pane.stories.chosenRule
        y: 3
    }
    ListView {
        id: chain

        anchors.fill: parent
        anchors.topMargin: 24
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: pane.stories.reasons

        ScrollBar.vertical: ScrollBar {}
        delegate: Entry {
            width: chain.width - 10

            onClicked: pane.workspace.chooseStory(Number(key))
        }
    }
    Hint {
        text: qsTr("Choose a story to see the events and beliefs that led to it.")
        visible: !pane.workspace.selection.isStory
        width: parent.width - 10
        y: 28
    }
}
