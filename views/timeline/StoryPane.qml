pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hearsay

// All the stories, one by one or by plot.
ColumnLayout {
    id: pane

    readonly property StoryFilter filter: workspace.filter
    required property Workspace workspace

    signal backRequested

    function focusFilter(): void {
        search.forceActiveFocus();
    }

    spacing: 0

    StoryList {
        id: storyList

        objectName: "stories"
        workspace: pane.workspace
    }
    PaneHeader {
        onBackRequested: pane.backRequested()

        Field {
            id: search

            Accessible.name: placeholderText
            Layout.fillWidth: true
            objectName: "search"
            placeholderText: qsTr("Search the stories")
            text: pane.filter.text

            Keys.onDownPressed: log.forceActiveFocus()
            Keys.onReturnPressed: log.forceActiveFocus()
            onTextEdited: pane.filter.text = text
        }
        Choice {
            Accessible.name: qsTr("Rule")
            Layout.preferredWidth: 140
            displayText: pane.filter.rule || qsTr("Any rule")
            objectName: "rule"
            visible: filtering.lit

            onActivated: pane.filter.rule = currentIndex > 0 ? currentText : ""
            onActiveFocusChanged: model = pane.filter.rules()
            onPressedChanged: {
                if (pressed)
                    model = pane.filter.rules();
            }
        }
        Chip {
            text: qsTr("Show all")
            visible: pane.filter.active

            onClicked: pane.filter.clear()
        }
        Chip {
            id: filtering

            text: qsTr("Filters")

            onClicked: lit = !lit
        }
        Chip {
            lit: storyList.byPlot
            text: qsTr("By plot")
            tip: qsTr("Each plot so far, retold in a paragraph, best first")

            onClicked: storyList.byPlot = !lit
        }
    }
    StoryFilters {
        Layout.fillWidth: true
        stories: storyList
        visible: filtering.lit
        workspace: pane.workspace
    }
    Scroller {
        id: tales

        Accessible.name: qsTr("Plots, retold")
        Accessible.role: Accessible.List
        Layout.fillHeight: true
        Layout.fillWidth: true
        model: storyList.tales
        objectName: "tales"
        spacing: 6
        visible: storyList.byPlot

        delegate: TaleRow {
            width: tales.width - 10
            workspace: pane.workspace

            onClicked: pane.workspace.chooseStory(Number(key))
        }

        Hint {
            anchors.centerIn: parent
            text: pane.filter.active ? qsTr("No plot matches.") : qsTr("No plot has opened yet.")
            visible: tales.count === 0
        }
    }
    StoryScroller {
        id: log

        Accessible.name: qsTr("Stories")
        Layout.fillHeight: true
        Layout.fillWidth: true
        focus: true
        objectName: "log"
        rows: storyList
        visible: !storyList.byPlot
        workspace: pane.workspace

        Hint {
            anchors.centerIn: parent
            text: pane.filter.active ? qsTr("No story matches.") : qsTr("Stories appear here as they happen. Next story skips the wait.")
            visible: storyList.count === 0
        }
    }
}
