import QtQuick
import QtQuick.Layouts
import Hearsay

FormLine {
    id: line

    Choice {
        id: choice

        property bool isTyping: false

        function enter(): void {
            if (editable && editText !== line.control.text)
                line.control.enterText(editText);
        }

        Accessible.name: line.control.label
        Layout.fillWidth: true
        currentIndex: line.control.chosen
        displayText: line.control.text
        editable: line.control.isOn
        model: line.control.options
        objectName: "choice:" + line.control.label
        selectTextByMouse: true

        Binding on editText {
            delayed: true
            restoreMode: Binding.RestoreNone
            value: line.control.text
            when: !choice.isTyping
        }

        onAccepted: focus = false
        onActivated: {
            isTyping = false;
            line.control.enterNumber(currentIndex);
            currentIndex = Qt.binding(() => line.control.chosen);
            if (editable)
                focus = false;
        }
        onActiveFocusChanged: {
            if (isTyping && !activeFocus)
                enter();
            isTyping = activeFocus && editable;
            if (isTyping)
                selectAll();
        }
    }
}
