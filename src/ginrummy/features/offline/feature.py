"""What play on the device adds to the site."""

from fastapi import APIRouter

from ginrummy.web.feature import Feature

FEATURE = Feature(router=APIRouter())
