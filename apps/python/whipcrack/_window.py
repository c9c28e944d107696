"""The window of `render_mode="human"`."""

import gymnasium

from whipcrack._checks import FULL_SIZE
from whipcrack.observations import Pixels

SCALE = 3


class Window:
    def __init__(self) -> None:
        try:
            import pygame
        except ImportError:
            raise gymnasium.error.DependencyNotInstalled(
                "render_mode='human' needs pygame: pip install pygame-ce"
            ) from None
        self._pygame = pygame
        self._clock = pygame.time.Clock()
        self._dismissed = False

    def show(self, picture: Pixels, per_second: float) -> None:
        """Once its close button is pressed, the window stays away and play goes on unseen."""
        if self._dismissed:
            return
        pygame = self._pygame
        pygame.display.init()
        screen = pygame.display.get_surface()
        if screen is None:
            pygame.display.set_caption("Whipcrack")
            screen = pygame.display.set_mode((SCALE * FULL_SIZE[0], SCALE * FULL_SIZE[1]))
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self._dismissed = True
            return self.close()
        frame = pygame.image.frombuffer(picture.tobytes(), FULL_SIZE, "RGB")
        screen.blit(pygame.transform.scale(frame, screen.get_size()), (0, 0))
        pygame.display.flip()
        self._clock.tick(per_second)

    def close(self) -> None:
        self._pygame.display.quit()
