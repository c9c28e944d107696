#include "cli/subcommand.hpp"

#include <CLI/CLI.hpp>

namespace whipcrack {

Subcommand& Subcommand::option(const std::string& name, Argument& value, const std::string& type,
                               const std::string& help) {
    app_->add_option_function<std::string>(
            name, [&value](const std::string& text) { value = text; }, help)
        ->type_name(type);
    return *this;
}

Subcommand& Subcommand::required(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->type_name("")->required();
    return *this;
}

Subcommand& Subcommand::many(const std::string& name, std::vector<std::string>& values, const std::string& type,
                             const std::string& help) {
    app_->add_option(name, values, help)
        ->type_name(type)
        ->allow_extra_args(!name.starts_with('-') || type.ends_with("..."));
    return *this;
}

Subcommand& Subcommand::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
    return *this;
}

Subcommand Commands::add(const std::string& name, const std::string& description, const std::string& footer) {
    Entry& entry = entries_.emplace_back(Entry{app_->add_subcommand(name, description)->footer(footer), {}});
    return {*entry.app, entry.run};
}

}  // namespace whipcrack
