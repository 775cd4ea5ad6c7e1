"""Magic Dance: a race in which every witch looks the same."""
