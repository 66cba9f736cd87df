pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

// The chosen story among the others of its plot.
ColumnLayout {
    id: pane

    required property ChosenPlot plot
    required property Workspace workspace

    signal backRequested

    function takeKeys(): void {
        beats.forceActiveFocus();
    }

    spacing: 0

    PaneHeader {
        onBackRequested: pane.backRequested()

        PaneTitle {
            Layout.fillWidth: true
            objectName: "plotTitle"
            text: pane.plot.title
        }
        Chip {
            Accessible.name: qsTr("More about this plot")
            objectName: "plotMenu"
            text: "▾"

            onClicked: menu.popup(0, height)

            Sheet {
                id: menu

                width: 240

                Command { objectName: "openBeat"; text: qsTr("Open the Plot"); onFollowed: pane.workspace.ruleRequested(pane.plot.rule) }
                Command { text: qsTr("Watch the Whole Plot"); onTriggered: pane.workspace.watchTale(pane.plot.storyIds()) }
                Command { text: qsTr("Save It as a Film…"); onFollowed: pane.workspace.exportTale(pane.plot.title, pane.plot.storyIds()) }
                Command { objectName: "screenplay"; text: qsTr("Save It as a Screenplay…"); onFollowed: pane.workspace.exportScreenplay(pane.plot.title, pane.plot.storyIds()) }
            }
        }
    }
    StoryScroller {
        id: beats

        Accessible.description: pane.plot.text
        Accessible.name: qsTr("The stories of %1").arg(pane.plot.title)
        Layout.fillHeight: true
        Layout.fillWidth: true
        objectName: "plotStories"
        rows: pane.plot
        workspace: pane.workspace
    }
}
