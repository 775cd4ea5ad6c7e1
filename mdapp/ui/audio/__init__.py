"""Sound effects and music, played by SDL_mixer through one device."""
