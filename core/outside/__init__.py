"""The world beyond Daybook: places, weather, hotels, web pages and MCP servers."""
