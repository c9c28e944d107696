#include "content/builtin/sections.hpp"
#include "content/builtin/text_formats.hpp"
#include "content/checks.hpp"
#include "content/names.hpp"

namespace whipcrack {
namespace {

/// Reads chunks that stand side by side.
void add_band(ChunkPool& chunks, Pool pool, std::span<const TextLine> rows) {
    const PoolInfo& shape = pool_table[static_cast<std::size_t>(pool)];
    if (std::ssize(rows) != shape.height) {
        rows.front().fail(fmt::format("these chunks have {} rows, not {}", rows.size(), shape.height));
    }
    const std::size_t first = chunks.size();
    for (const TextLine& line : rows) {
        std::size_t index = first;
        for (Words words(line); !words.done(); ++index) {
            const std::string_view row = words.word("tiles");
            if (std::ssize(row) != shape.width) {
                line.fail(fmt::format("chunk {} is {} tiles wide here, not {}", index + 1, row.size(), shape.width));
            }
            if (&line == &rows.front()) chunks.emplace_back();
            if (index < chunks.size()) chunks[index] += row;
        }
        if (index != chunks.size()) line.fail(fmt::format("expected {} chunk(s), as above", chunks.size() - first));
    }
    for (std::size_t index = first; index < chunks.size(); ++index) {
        const std::string fault = chunk_fault(pool, chunks[index]);
        if (!fault.empty()) rows.front().fail(fmt::format("chunk {}: {}", index + 1, fault));
    }
}

ChunkPool read_pool(Pool pool, const Words& header, std::span<const TextLine> body) {
    header.finish();
    ChunkPool chunks;
    while (!body.empty()) {
        const auto blank = std::ranges::find(body, std::string_view(), &TextLine::text);
        if (blank != body.begin()) add_band(chunks, pool, {body.begin(), blank});
        body = {blank == body.end() ? blank : blank + 1, body.end()};
    }
    const PoolInfo& shape = pool_table[static_cast<std::size_t>(pool)];
    if (std::ssize(chunks) != shape.count) {
        header.line().fail(fmt::format("{} must have {} chunk(s), but has {}", shape.name, shape.count, chunks.size()));
    }
    return chunks;
}

}  // namespace

void parse_chunks(const TextFile& file, std::map<Pool, ChunkPool>& pools) {
    parse_sections(file, "pool", pool_named, pools, read_pool);
}

}  // namespace whipcrack
