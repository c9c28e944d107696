#include "agent/rgb_renderer.hpp"

#include "game/shops/dice.hpp"
#include "media/draw/darkness.hpp"
#include "media/draw/parts.hpp"
#include "media/draw/render.hpp"
#include "media/draw/viewfinder.hpp"
#include "media/small/pack_rgb.hpp"

namespace whipcrack {
namespace {

/// For one that rests. A die is marked while there is a bet.
bool may_change_its_look(const Entity& entity) {
    return entity.keeps_vigil || entity.is_animated() || entity.drawn.image != entity.shown_image() ||
           has_state<Die>(entity);
}

}  // namespace

RgbRenderer::RgbRenderer(const Pack& pack, int width, int height)
    : pack_(&pack), small_(pack, width, height), easel_(width, height) {
    for (int group = 0; const int depth : TerrainByDepth::depths) layers_.at(depth).terrain_group = group++;
}

void RgbRenderer::draw(const World& world, std::uint8_t* bytes) {
    if (!is_by_strokes(world)) return draw_from_full_size(world, bytes);
    own_memory_.forget();
    easel_.write_rgb(paint_level(world, own_memory_), bytes);
}

void RgbRenderer::draw(const World& world, Memory& memory, std::uint8_t* bytes) {
    if (!is_by_strokes(world)) {
        memory.forget();
        return draw_from_full_size(world, bytes);
    }
    memory.bytes_.resize(byte_count());
    easel_.write_rgb(paint_level(world, memory), memory.bytes_.data());
    std::ranges::copy(memory.bytes_, bytes);
}

bool RgbRenderer::is_by_strokes(const World& world) const {
    return !is_full_size() && world.in_level() && world.player.present && !world.screens.paused;
}

void RgbRenderer::draw_from_full_size(const World& world, std::uint8_t* bytes) {
    render(world, *pack_, full_);
    if (is_full_size())
        return pack_rgb({full_.pixels.data(), screen_width, bytes, std::ptrdiff_t{3} * screen_width}, screen_width,
                        screen_height);
    easel_.paint_whole(full_);
    easel_.write_rgb(all_zones, bytes);
}

Zones RgbRenderer::paint_level(const World& world, Memory& memory) {
    if (const Patches::Edition& edition = small_.tidy_up(); memory.edition_ != edition) {
        memory.edition_ = edition;
        memory.forget();
        memory.hud_.reset();
    }
    Canvas canvas(*pack_, small_);
    canvas.look_from(world.view.x, world.view.y);
    const std::optional<Zones> in_scenery = sketch_scenery(canvas, world, memory);
    Zones changed = sketch_moving(canvas, world, memory);
    // Among other scenery, the same strokes may go elsewhere in the order.
    if (in_scenery) changed |= *in_scenery | memory.moving_.zones();
    canvas.look_from(0, 0);
    changed |= sketch_words(canvas, world, memory);
    const auto lit = shows_darkness(world) ? std::optional(find_the_lit(world)) : std::nullopt;
    if (const auto before = std::exchange(memory.lit_zones_, lit); lit || before)
        changed |= lit.value_or(all_zones) | before.value_or(all_zones);

    const Zones seen = changed & lit.value_or(all_zones);
    const Moving& moving = memory.moving_;
    std::size_t painted = 0;
    for (std::size_t index = 0; index < moving.strokes.size(); ++index) {
        if ((moving.strokes.zones()[index] & seen) == 0) continue;
        easel_.paint(memory.scenery_, std::exchange(painted, moving.after[index]), moving.after[index], seen);
        easel_.paint(moving.strokes, index, index + 1, seen);
    }
    easel_.paint(memory.scenery_, painted, memory.scenery_.size(), seen);
    if (lit) easel_.light_only(changed, lit_, colour_of_light(world));
    easel_.paint(memory.hud_strokes_, changed);
    easel_.paint(memory.captions_, changed);
    return changed;
}

std::optional<Zones> RgbRenderer::sketch_scenery(Canvas& canvas, const World& world, Memory& memory) {
    const Box seen = world.view.box();
    const auto before = std::exchange(memory.stamp_, agent::stamp_of(world, seen));
    if (before && before == memory.stamp_) return std::nullopt;
    TerrainByDepth blocks(world.entities.terrain(), seen);
    const Viewfinder finder(seen);
    for (const Decal& it : world.decals)
        if (finder.may_show(it)) layers_.at(it.depth).decals.push_back(&it);
    memory.changeable_.clear();
    for (const Slot slot : world.entities.awake()) {
        const Entity& it = world.entities[slot];
        if (it.rest == Rest::None || !finder.may_show(it)) continue;
        if (may_change_its_look(it)) memory.changeable_.push_back(slot);
        else layers_.at(it.sorted_depth).actors.push_back({it.rank, &it});
    }

    small_.take_down_in(sketch_);
    memory.scenery_starts_.clear();
    const auto start = [&](Precedence precedence) { memory.scenery_starts_.emplace_back(precedence, sketch_.size()); };
    draw_backdrop(canvas, world, pack_->rooms[static_cast<std::size_t>(world.room)]);
    small_.lay_grid(-(seen.left & (cell_size - 1)), -(seen.top & (cell_size - 1)));
    layers_.drain([&](const DepthLayers::Layer& layer) {
        for (const DepthLayers::Actor& actor : layer.actors) {
            start({layer.depth, actor.rank});
            draw_entity(canvas, world, *actor.entity);
        }
        if (layer.terrain_group < 0 && layer.decals.empty()) return;
        start({layer.depth, ~Rank{0}});
        if (layer.terrain_group >= 0)
            draw_blocks(canvas, world.view, blocks.at(static_cast<std::size_t>(layer.terrain_group)));
        for (const Decal* const decal : layer.decals) canvas.decal(*decal);
    });
    start({std::numeric_limits<int>::min(), ~Rank{0}});
    std::swap(sketch_, memory.scenery_);
    return before && before->area == seen ? memory.scenery_.differences_from(sketch_) : all_zones;
}

Zones RgbRenderer::sketch_moving(Canvas& canvas, const World& world, Memory& memory) {
    const Viewfinder finder(world.view.box());
    actors_.clear();
    const auto add_if = [&](bool is_wanted, const Entity& it) {
        if (all_of(is_wanted, finder.may_show(it))) actors_.push_back({{it.sorted_depth, it.rank}, &it});
    };
    for (const Slot slot : world.entities.lively_slots()) add_if(true, world.entities[slot]);
    for (const Slot slot : memory.changeable_) add_if(world.entities[slot].rest != Rest::None, world.entities[slot]);
    sort_actors();

    small_.take_down_in(moving_.strokes);
    moving_.after.clear();
    auto next = memory.scenery_starts_.begin();
    for (const Actor& actor : actors_) {
        while (next->first < actor.precedence) ++next;
        draw_entity(canvas, world, *actor.entity);
        while (moving_.after.size() < moving_.strokes.size()) moving_.after.push_back(next->second);
    }
    std::swap(moving_, memory.moving_);
    return memory.moving_.differences_from(moving_);
}

/// With few, counting those before each has no branch to guess. No two tie.
void RgbRenderer::sort_actors() {
    if (actors_.size() > 24) return void(std::ranges::sort(actors_, std::less{}, &Actor::precedence));
    sorted_actors_.resize(actors_.size());
    for (const Actor& actor : actors_) {
        std::size_t before = 0;
        for (const Actor& other : actors_) before += other.precedence < actor.precedence ? 1 : 0;
        sorted_actors_[before] = actor;
    }
    actors_.swap(sorted_actors_);
}

Zones RgbRenderer::Moving::differences_from(const Moving& others) const {
    const std::size_t both = std::min(after.size(), others.after.size());
    Zones differing =
        strokes.zones_between(both, after.size()) | others.strokes.zones_between(both, others.after.size());
    for (std::size_t index = 0; index < both; ++index)
        differing |= only_if(!all_of(strokes[index] == others.strokes[index], after[index] == others.after[index]),
                             strokes.zones()[index] | others.strokes.zones()[index]);
    return differing;
}

Zones RgbRenderer::sketch_words(Canvas& canvas, const World& world, Memory& memory) {
    Zones changed = 0;
    const auto sketch = [&](Strokes& kept, auto draw_them) {
        small_.take_down_in(sketch_);
        draw_them();
        changed |= sketch_.differences_from(kept);
        std::swap(sketch_, kept);
    };
    if (const auto hud = world.screens.shows_hud ? std::optional(hud_of(world)) : std::nullopt;
        !hud || hud != memory.hud_) {
        memory.hud_ = hud;
        sketch(memory.hud_strokes_, [&] { hud ? draw_hud(canvas, *hud) : void(); });
    }
    const bool has_captions = world.player.dead || world.screens.message.frames > 0;
    if (has_captions || memory.captions_.size() > 0)
        sketch(memory.captions_,
               [&] { has_captions ? draw_captions(canvas, world, {key_names(world.keys)}) : void(); });
    return changed;
}

void RgbRenderer::draw_blocks(Canvas& canvas, const View& view, std::span<const TerrainByDepth::Block> blocks) {
    for (blocks = small_.paint_cells(blocks); !blocks.empty(); blocks = small_.paint_cells(blocks.subspan(1))) {
        const TerrainByDepth::Block& odd = blocks.front();
        canvas.sprite(odd.sprite, 0, ((view.x >> 4) + odd.column) * cell_size, ((view.y >> 4) + odd.row) * cell_size);
    }
}

/// A pixel is lit if its middle is.
Zones RgbRenderer::find_the_lit(const World& world) {
    const int width = small_.width();
    const int height = small_.height();
    const double across = static_cast<double>(width) / View::width;
    const double down = static_cast<double>(height) / View::height;
    lit_.assign(static_cast<std::size_t>(width) * static_cast<std::size_t>(height) + 3, 0);
    Zones zones = 0;
    for (const LitDisc& disc : lit_discs(world)) {
        const double x = (disc.x - world.view.x).raw();
        const double y = (disc.y - world.view.y).raw();
        const double radius = disc.radius.raw();
        const int bottom = std::min(height, rounded((y + radius) * down));
        for (int line = std::max(0, rounded((y - radius) * down)); line < bottom; ++line) {
            const double away = ((line + 0.5) / down) - y;
            const double half = std::sqrt(std::max(0.0, (radius * radius) - (away * away)));
            const int first = std::max(0, rounded((x - half) * across));
            const int end = std::min(width, rounded((x + half) * across));
            if (first >= end) continue;
            std::fill_n(lit_.begin() + (line * width) + first, end - first, 255);
            zones |= small_.zones_of(first, line, end - first, 1);
        }
    }
    return zones;
}

}  // namespace whipcrack
