"""The three-game campaign and the solo campaign. See docs/campaigns.md."""

from farmcalc.campaigns.document import read_campaign, write_campaign
from farmcalc.campaigns.group import Campaign
from farmcalc.campaigns.simulation import simulate_campaign, simulate_solo_campaign
from farmcalc.campaigns.solo import SoloCampaign

__all__ = [
    "Campaign",
    "SoloCampaign",
    "read_campaign",
    "simulate_campaign",
    "simulate_solo_campaign",
    "write_campaign",
]
