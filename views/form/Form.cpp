#include "form/Form.h"

#include <QJSEngine>

namespace hearsay {

void FormRow::show(const Control& control)
{
    const bool hasNewOptions = options != control.options;
    static_cast<Control&>(*this) = control;
    if (hasNewOptions)
        emit optionsChanged();
    emit changed();
}

void FormRow::hold(bool isHeld)
{
    if (std::exchange(m_held, isHeld ? onNumber : nullptr) || isHeld)
        emit gestureEnded();
}

void Form::Retire::operator()(FormRow* row) const
{
    if (qjsEngine(row) == nullptr) { // No engine has it, or none is left to collect it.
        delete row;
        return;
    }
    row->hold(false);
    row->onText = nullptr;
    row->onNumber = nullptr;
    row->onExtra = nullptr;
    row->setParent(nullptr);
    QJSEngine::setObjectOwnership(row, QJSEngine::JavaScriptOwnership);
}

Form::Form()
{
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &Form::refresh);
}

QVariant Form::data(const QModelIndex& index, int) const
{
    return QVariant::fromValue(m_rows[index.row()].get());
}

void Form::show(const Page& page)
{
    const auto keyOf = [](const auto& row) { return row->key; };
    matchKeys(m_rows, page.controls(), keyOf, [&](int index) {
        std::unique_ptr<FormRow, Retire> row(new FormRow(page.controls()[index], this));
        connect(row.get(), &FormRow::used, this, &Form::refreshSoon);
        connect(row.get(), &FormRow::gestureEnded, this, &Form::gestureEnded);
        return row;
    });
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        m_rows[i]->show(page.controls()[i]);
}

} // namespace hearsay
