"""The rules for a message's components, classic or V2. Each check yields what is wrong."""

from .inputs import STRING_SELECT
from .limits import distinct, size
from .model import BUTTON, CONTAINER, FILE, GALLERY, ROW, SECTION, SEPARATOR, TEXT, flattened

LINK_STYLE = 5
IN_A_CONTAINER = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
UPLOADED = "attachment://"


def classic(components):
    yield from size("rows", components, 0, 5)
    yield from placed(components, {ROW}, "a message without the V2 flag")
    yield from each_of(flattened(components))


def v2(components):
    everything = flattened(components)
    texts = [each.get("content") or "" for each in everything if each["type"] == TEXT]
    yield from size("components in all", everything, 0, 40)
    yield from size("text in all", "".join(texts), 0, 4000)
    yield from placed(components, {CONTAINER, *IN_A_CONTAINER}, "a V2 message")
    yield from each_of(everything)


def v2_message(message):
    """What must hold of a V2 message as a whole, once a request has been applied to it."""
    if message.content or message.embeds:
        yield "a V2 message has content or embeds"
    urls = [medium["url"] for medium in message.media]
    pointed_at = {url.removeprefix(UPLOADED) for url in urls if url.startswith(UPLOADED)}
    for name in message.files.keys() - pointed_at:
        yield f"nothing points at the attachment {name}, so it is hidden"
    for name in pointed_at - message.files.keys():
        yield f"a component points at {name}, which is not attached"


def placed(components, allowed, where):
    for component in components:
        if component["type"] not in allowed:
            yield f"a component of type {component['type']} cannot stand directly in {where}"


def each_of(components):
    checks = {
        ROW: row,
        BUTTON: button,
        STRING_SELECT: select,
        SECTION: section,
        TEXT: text,
        GALLERY: gallery,
        FILE: file,
        CONTAINER: container,
    }
    for component in components:
        if check := checks.get(component["type"]):
            yield from check(component)
    yield from distinct("custom_id", [each["custom_id"] for each in components if "custom_id" in each])


def container(component):
    yield from size("container", component["components"], 1, 40)
    yield from placed(component["components"], IN_A_CONTAINER, "a container")


def section(component):
    yield from size("section", component["components"], 1, 3)
    yield from placed(component["components"], {TEXT}, "a section")
    if "accessory" not in component:
        yield "a section has no accessory"


def text(component):
    if not (component.get("content") or "").strip():
        yield "a text display is blank"


def gallery(component):
    yield from size("gallery", component["items"], 1, 10)
    for item in component["items"]:
        yield from size("gallery alt text", item.get("description"), 0, 1024)


def file(component):
    if not component["file"]["url"].startswith(UPLOADED):
        yield "a File component names something other than an attachment"


def row(component):
    controls = component["components"]
    yield from size("row", controls, 1, 5)
    if len(controls) > 1 and any(each["type"] != BUTTON for each in controls):
        yield "a select shares its row"


def button(control):
    yield from size("button label", control.get("label"), 0 if control.get("emoji") else 1, 80)
    if control.get("style") == LINK_STYLE:
        yield from size("button link", control.get("url"), 1, 512)
    else:
        yield from size("custom_id", control.get("custom_id"), 1, 100)


def select(control):
    yield from size("custom_id", control.get("custom_id"), 1, 100)
    yield from size("select placeholder", control.get("placeholder"), 0, 150)
    if control["type"] != STRING_SELECT:
        return
    options = control.get("options") or []
    yield from size("select options", options, 1, 25)
    if options and not control.get("min_values", 1) <= control.get("max_values", 1) <= len(options):
        yield "the select's min_values and max_values do not fit its options"
    for option in options:
        yield from size("option label", option.get("label"), 1, 100)
        yield from size("option value", option.get("value"), 1, 100)
        yield from size("option description", option.get("description"), 0, 100)
    yield from distinct("option value", [option.get("value") for option in options])
