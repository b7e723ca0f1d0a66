/** The boss cover's made-up budget. */
export default {
  menus: ["File", "Edit", "View", "Insert", "Format", "Data", "Tools"],
  heading: "Cost center",
  total: "Total",
  items: ["Salaries", "Rent", "Travel", "Software", "Freight", "Training", "Legal", "Utilities"],
  regions: ["North", "South", "East", "West"],
};
