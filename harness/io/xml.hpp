// Writing XML, which pugixml escapes and lays out. XML cannot hold control characters, so the
// caller spells them out.
#pragma once

#include <string>

#include <fmt/format.h>
#include <pugixml.hpp>

namespace crosscheck {

struct XmlAttribute {
  XmlAttribute(const char* key, const auto& any) : name(key), value(fmt::to_string(any)) {}

  const char* name;
  std::string value;
};

inline pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                                  std::initializer_list<XmlAttribute> attributes = {},
                                  const std::string& text = "") {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) element.append_attribute(key) = value.c_str();
  if (!text.empty()) element.text() = text.c_str();
  return element;
}

inline std::string xml_text(const pugi::xml_document& document) {
  // A stream would tie the library's build to one C++ runtime, and the fuzzers may use another.
  struct : pugi::xml_writer {
    void write(const void* bytes, std::size_t size) override {
      text.append(static_cast<const char*>(bytes), size);
    }
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  } writer;
  document.save(writer, "  ", pugi::format_indent | pugi::format_no_declaration);
  return std::move(writer.text);
}

}  // namespace crosscheck
