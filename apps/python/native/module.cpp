// The module, its exception, and what it reads from files.
#include "bindings.hpp"
#include "content/builtin/released.hpp"
#include "formats/replay/snapshot.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/level_chain.hpp"
#include "storage/pack_library.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack::python {
namespace {

using Folder = std::optional<nb::bytes>;

Folder folder_of(const PackPlace& place) { return place ? Folder(bytes_of(place->string())) : std::nullopt; }

PackLibrary users_library() { return PackLibrary(find_data_folder(std::nullopt)); }

void translate_bad_input(const std::exception_ptr& thrown, void* type) {
    const auto raise = [&](const std::exception& error) {
        PyErr_SetObject(static_cast<PyObject*>(type), text_of(error.what()).ptr());
    };
    try {
        std::rethrow_exception(thrown);
    } catch (const BadInput& error) {
        raise(error);
    } catch (const std::filesystem::filesystem_error& error) {
        raise(error);
    }
}

void bind_packs(nb::module_& module) {
    nb::class_<PackHandle>(module, "Pack")
        .def_prop_ro("name", [](const PackHandle& it) { return text_of(it.pack->name); })
        .def_prop_ro("hash", [](const PackHandle& it) { return it.pack->hash; });
    module.attr("ORIGINAL_HASH") = original_pack_hash;
    module.def(
        "load_pack",
        [](const Folder& folder, Release release) {
            const PackPlace place = folder ? PackPlace(string_of(*folder)) : std::nullopt;
            const nb::gil_scoped_release unlocked;
            return PackHandle{std::make_shared<const Pack>(load_from(place, Parts::Silent, release))};
        },
        nb::arg("folder").none(), nb::arg("release").none());
    module.def("released_hashes", [] { return released_hashes(); });
    module.def("find_pack", [](const nb::bytes& name) { return folder_of(users_library().find(string_of(name))); });
    module.def("installed_packs", [] {
        std::vector<Folder> folders;
        for (const PackPlace& place : users_library().installed()) folders.push_back(folder_of(place));
        return folders;
    });
}

}  // namespace

nb::str text_of(std::string_view text) {
    return nb::steal<nb::str>(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

void bind_content(nb::module_& module) {
    bind_packs(module);

    nb::class_<Replay>(module, "Replay")
        .def_ro("frames", &Replay::frames)
        .def_prop_ro("boots", [](const Replay& it) { return it.setup.start == Setup::Start::Boot; })
        .def_prop_ro("rerolls", [](const Replay& it) { return it.input.rerolls(); })
        .def("starts_as",
             [](const Replay& it, const Replay& other) {
                 return it.setup == other.setup && it.files == other.files && it.pack == other.pack;
             })
        .def_prop_ro("stamp", [](const Replay& it) -> nb::object {
            return it.pack ? nb::object(nb::make_tuple(text_of(it.pack->name), it.pack->hash)) : nb::none();
        });
    module.def("read_replay", [](const nb::bytes& path) { return read_replay(string_of(path)); });
    module.def("write_file", [](const nb::bytes& path, const nb::bytes& contents) {
        write_file(string_of(path), string_of(contents));
    });
    module.def("parse_snapshot", [](const nb::bytes& text) { return parse_snapshot(string_of(text), "the pickle"); });

    module.def("read_level", [](const nb::bytes& path) {
        const LevelChain chain = read_level_chain(string_of(path));
        nb::dict files;
        for (const auto& [name, bytes] : chain.files) files[text_of(name)] = bytes_of(bytes);
        nb::list warnings;
        for (const std::string& warning : chain.warnings) warnings.append(text_of(warning));
        return nb::make_tuple(text_of(chain.first), files, warnings);
    });
}

}  // namespace whipcrack::python

NB_MODULE(_native, module) {
    namespace python = whipcrack::python;
    PyObject* const bad_input = PyErr_NewExceptionWithDoc("whipcrack.BadInputError",
                                                          "A pack, level, replay, pickle or state that cannot be used.",
                                                          PyExc_ValueError, nullptr);
    module.attr("BadInputError") = nanobind::handle(bad_input);
    nanobind::register_exception_translator(python::translate_bad_input, bad_input);
    // Games that are still held when the interpreter ends are no fault.
    nanobind::set_leak_warnings(false);
    python::bind_content(module);
    python::bind_game(module);
    python::bind_episodes(module);
    python::bind_searches(module);
}
