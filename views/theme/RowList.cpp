#include "theme/RowList.h"

namespace hearsay {

RowModel::RowModel()
{
    connect(this, &RowModel::rowsInserted, this, &RowModel::countChanged);
    connect(this, &RowModel::modelReset, this, &RowModel::countChanged);
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    const ListRow row = rowAt(index.row());
    return QVariantList{row.title, row.detail, row.note, row.verdict, row.tint, row.key, row.isMarked}.value(
        role - Qt::UserRole);
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> roles;
    for (const char* name : {"title", "detail", "note", "verdict", "tint", "key", "isMarked"})
        roles.insert(Qt::UserRole + static_cast<int>(roles.size()), name);
    return roles;
}

void RowList::setRows(std::vector<ListRow> rows)
{
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (rows != m_rows) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(count() - 1));
    }
}

} // namespace hearsay
