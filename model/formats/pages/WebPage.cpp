#include "formats/pages/WebPage.h"

#include "core/Text.h"
#include "formats/files/Files.h"
#include "formats/syntax/Xml.h"

namespace hearsay {

std::string markOf(Verdict verdict)
{
    return "<i class=\"mark " + nameOf(verdict, verdictNames) + "\"></i>";
}

std::string webPage(std::string_view title, std::string_view lead, const std::string& styles, const std::string& body)
{
    return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" "
           "content=\"width=device-width, initial-scale=1\">\n<title>"
           + markupText(title) + "</title>\n<style>\n" + readText(":/resources/pages/page.css")
           + readText(":/resources/pages/" + styles) + "</style></head>\n<body><header><h1>" + markupText(title)
           + "</h1><p>" + markupText(lead) + "</p></header>\n" + body + "</body></html>\n";
}

} // namespace hearsay
