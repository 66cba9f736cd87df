#include "theme/RowList.h"

namespace hearsay {

SteadyList::SteadyList()
{
    connect(this, &SteadyList::rowsInserted, this, &SteadyList::countChanged);
    connect(this, &SteadyList::rowsRemoved, this, &SteadyList::countChanged);
    connect(this, &SteadyList::modelReset, this, &SteadyList::countChanged);
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    const ListRow row = rowAt(index.row());
    return QVariantList{row.title, row.detail,   row.note,      row.verdict, row.tint,
                        row.key,   row.isMarked, row.isStarred, row.time,    row.faces}
        .value(role - Qt::UserRole);
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> roles;
    for (const char* name :
         {"title", "detail", "note", "verdict", "tint", "key", "isMarked", "isStarred", "time", "faces"})
        roles.insert(Qt::UserRole + static_cast<int>(roles.size()), name);
    return roles;
}

void RowList::setRows(std::vector<ListRow> rows)
{
    matchKeys(m_rows, rows, std::mem_fn(&ListRow::key), [&](int index) { return rows[index]; });
    if (rows != m_rows) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(count() - 1));
    }
}

} // namespace hearsay
