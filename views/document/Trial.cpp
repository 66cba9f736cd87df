#include "document/Trial.h"

namespace hearsay {

Trial::Trial(Document& document) : m_document(document)
{
    connect(&document, &Document::replaced, this, &Trial::keep);
    connect(&document, &Document::edited, this, &Trial::compare);
}

void Trial::begin()
{
    if (!m_isPending)
        m_before = m_document.snapshot();
}

void Trial::lapse()
{
    if (!m_isPending)
        m_before.reset();
}

void Trial::keep()
{
    m_before.reset();
    compare();
}

void Trial::discard()
{
    if (const std::shared_ptr<const Scenario> before = std::exchange(m_before, {}))
        m_document.change([&](Scenario& scenario) { scenario = *before; });
    compare();
}

void Trial::compare()
{
    if (const bool differs = m_before && *m_before != m_document.scenario();
        std::exchange(m_isPending, differs) != differs)
        emit changed();
}

} // namespace hearsay
