"""What every forked command would do first. The process that they are copied from imports this."""

from importlib import import_module

from ginrummy import features
from ginrummy.bots import hank
from ginrummy.i18n import languages
from ginrummy.web import templating
from ginrummy.web.assets import Assets

for module in (
    "ginrummy.bots.analysis.jobs",
    "ginrummy.cli",
    "ginrummy.connect.playing",
    *(f"ginrummy.features.{name}.feature" for name in features.NAMES),
    "ginrummy.web.app",
    "ginrummy.web.server",
    "alembic.command",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
):
    import_module(module)

hank.compile_now()
for tag in languages.files():
    languages.load(tag)
templates = templating._environment("en", Assets())
for name in templates.list_templates():
    templates.get_template(name)
